/* Agrees on the dice with each file, and pools their rolls. */
#include "boxcars/core/notation/describe.h"
#include "boxcars/core/notation/parser.h"
#include "boxcars/core/notation/sameness.h"
#include "boxcars/experiments/check/check.h"
#include "boxcars/roll_files/reading/named_dice.h"
#include "boxcars/roll_files/reading/word_advice.h"
#include "boxcars/support/number.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void check_files_list(run_type *run) {
    check_type *check = run->state;
    text_list_type given = check->parameters.files;
    struct stat *seen = memory_allocate(given.count, sizeof *seen);
    for (size_t i = 0; i < given.count; i++) {
        const char *path = given.items[i];
        bool exists =
            (strcmp(path, "-") == 0 ? fstat(STDIN_FILENO, &seen[i]) : stat(path, &seen[i])) == 0;
        bool is_repeat = false;
        for (size_t earlier = 0; earlier < i && exists && !is_repeat; earlier++) {
            is_repeat =
                seen[earlier].st_dev == seen[i].st_dev && seen[earlier].st_ino == seen[i].st_ino;
        }
        arena_add_text(&run->memory, is_repeat ? &check->repeats : &check->paths, path);
    }
    free(seen);
    check->files = arena_allocate(&run->memory, check->paths.count, sizeof *check->files);
}

/* Reads the dice that a file names, at the depth that it names unless one has been settled. */
static bool parse_named_dice(const sheet_type *sheet, check_type *check, expression_type *named,
                             problem_type *problem) {
    uint64_t depth = (uint64_t)check->parameters.depth;
    problem_type cause;
    if ((sheet->depth == NULL ||
         number_parse_count(sheet->depth, 0, EXPRESSION_MOST_DEPTH, "a depth", &depth, &cause)) &&
        parser_read(sheet->dice, (int)depth, named, &cause)) {
        check->parameters.depth = check->is_depth_settled ? check->parameters.depth : (int)depth;
        check->is_depth_settled = check->is_depth_settled || sheet->depth != NULL;
        return true;
    }
    return problem_input(problem, "%s names its dice as \"%s\", which cannot be used. %s",
                         sheet->name, text_excerpt(sheet->dice).text, cause.message);
}

static phrase_type name_dice(const expression_type *dice) {
    phrase_type name = text_excerpt(dice->text);
    char *words = describe_in_words(dice);
    if (words != NULL) {
        name = text_phrase("%s (%s)", name.text, text_excerpt(words).text);
    }
    free(words);
    return name;
}

/* Takes the dice from the file if none were given, and makes sure that the two agree. */
static bool agree_on_dice(const sheet_type *sheet, run_type *run, problem_type *problem) {
    check_type *check = run->state;
    expression_type named = {0};
    expression_type given = {0};
    if (sheet->dice == NULL) {
        return true;
    }
    if (!parse_named_dice(sheet, check, &named, problem)) {
        /* "# dice: the red ones" is only a remark, if we know the dice already. */
        return check->parameters.dice != NULL;
    }
    if (check->parameters.dice == NULL) {
        check->parameters.dice = arena_copy_text(&run->memory, named.text);
    }
    bool agree = parser_read(check->parameters.dice, check->parameters.depth, &given, problem);
    if (agree && !sameness_of_rules(&named, &given)) {
        agree =
            problem_input(problem, "%s holds rolls of %s, not %s. Use its dice, or another file.",
                          sheet->name, name_dice(&named).text, name_dice(&given).text);
    }
    expression_free(&named);
    expression_free(&given);
    return agree || problem_blame(problem, "dice");
}

/* The sheet is NULL for a new file. */
static bool ask_for_dice(const char *path, sheet_type *sheet, problem_type *problem) {
    text_type offer = {0};
    if (sheet != NULL) {
        /* Even with no words to look for, this keeps "light blue" in one cell. */
        static const expression_type no_dice;
        static const distribution_type no_odds;
        sheet_use_words(sheet, &no_dice, &no_odds);
        word_advice_add(sheet, NULL, &offer);
    }
    problem_input(
        problem,
        "%s does not say which dice were rolled. Name them, as in --dice d6 or --dice 2d6.%s",
        text_excerpt(path).text, offer.length > 0 ? offer.bytes : "");
    free(offer.bytes);
    return false;
}

static bool open_dice(run_type *run, sheet_type *first, problem_type *problem) {
    check_type *check = run->state;
    const distribution_type *distribution = &run->counted.distribution;
    bool is_open =
        check->parameters.dice == NULL
            ? ask_for_dice(check->parameters.files.items[0], first, problem)
            : run_open_dice(run, check->parameters.dice, check->parameters.depth, problem);
    if (is_open && distribution->labels.kind == RESULT_AVERAGE) {
        is_open =
            problem_input(problem, "Check cannot read averages, which are often rounded. Check the "
                                   "total instead, as in --dice 2d6 for average(2d6).");
    }
    check->groups.totals = distribution->length;
    return is_open || problem_blame(problem, "dice");
}

/* Two files of typed rolls may have been joined end to end. It may also be only a remark. */
static void note_later_dice(run_type *run, const sheet_type *sheet) {
    check_type *check = run->state;
    if (sheet->later_dice != NULL && check->mixed_file == NULL &&
        named_dice_differ((cell_type){.text = sheet->later_dice, CELL_TEXT},
                          &run->counted.expression, &run->counted.distribution, false)) {
        check->mixed_file = arena_keep(
            &run->memory, text_format("Beware: further down, %s names other dice (%s). If their "
                                      "rolls are in it, move them to another file.",
                                      sheet->name, text_excerpt(sheet->later_dice).text));
    }
}

static bool read_file(run_type *run, size_t index, sheet_type *sheet, problem_type *problem) {
    check_type *check = run->state;
    counted_rolls_type *counted = &run->counted;
    file_options_type options = {&counted->expression,      &counted->distribution,
                                 check->parameters.layout,  check->parameters.columns,
                                 check->parameters.filters, check->parameters.skips_bad,
                                 check->parameters.by,      check->paths.count > 1};
    double share = 1 / (double)check->paths.count;
    progress_start_part(&run->progress, (double)index * share, share);
    /* A file of nothing but comments is a fine place to start typing. */
    if (sheet->dice == NULL && sheet->sample_count == 0 && run->setup.conditions.is_interactive) {
        sheet->dice = memory_copy_text(counted->expression.text);
    }
    file_counts_type *counts = &check->files[index];
    if (!file_counts_read(sheet, &options, (pool_type){&counted->tally, &check->groups}, counts,
                          problem)) {
        return false;
    }
    if (!options.is_one_of_many && options.filters.count == 0 && options.by == NULL &&
        class_sheet_is_one(sheet, &options)) {
        check->sheet = class_sheet_load(sheet, &counted->distribution);
    }
    note_later_dice(run, sheet);
    verdict_add_skipped(&check->skipped, counts->skipped);
    if (counts->layout == LAYOUT_TALLY || counts->layout == LAYOUT_WIDE) {
        counted->has_lost_order = true;
    }
    return true;
}

static bool read_files(run_type *run, sheet_type **sheets, problem_type *problem) {
    check_type *check = run->state;
    text_list_type paths = check->paths;
    /* Files are opened only as far as the first that names the dice, and the rest one at a time. */
    for (size_t i = 0; i < paths.count && (i == 0 || check->parameters.dice == NULL); i++) {
        sheets[i] = sheet_open(paths.items[i], &run->progress, problem);
        if (sheets[i] == NULL || !agree_on_dice(sheets[i], run, problem)) {
            return false;
        }
    }
    if (!open_dice(run, sheets[0], problem)) {
        return false;
    }
    for (size_t i = 0; i < paths.count; i++) {
        sheets[i] =
            sheets[i] != NULL ? sheets[i] : sheet_open(paths.items[i], &run->progress, problem);
        if (sheets[i] == NULL || !agree_on_dice(sheets[i], run, problem) ||
            !read_file(run, i, sheets[i], problem)) {
            return false;
        }
        sheet_close(sheets[i]);
        sheets[i] = NULL;
    }
    return true;
}

bool check_files_read(run_type *run, bool is_new, problem_type *problem) {
    check_type *check = run->state;
    check->is_depth_settled = answers_find(&run->setup.answers, "depth")->source != SOURCE_DEFAULT;
    if (is_new) {
        file_counts_start_log(&check->files[0]);
        return open_dice(run, NULL, problem);
    }
    sheet_type **sheets = arena_allocate(&run->memory, check->paths.count, sizeof(sheet_type *));
    bool is_read = read_files(run, sheets, problem);
    for (size_t i = 0; i < check->paths.count; i++) {
        sheet_close(sheets[i]);
    }
    if (check->groups.is_overfull || !check->groups.are_wanted) {
        roll_groups_free(&check->groups);
    }
    return is_read;
}
