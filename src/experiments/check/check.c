/* Check: real rolls, typed in or read from files, against the exact odds. */
#include "boxcars/experiments/check/check.h"

#include "boxcars/core/notation/describe.h"
#include "boxcars/core/notation/parser.h"
#include "boxcars/engine/totals_chart.h"
#include "boxcars/support/number.h"

#include <stdlib.h>
#include <string.h>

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
    if (agree) {
        const char *named_words = arena_keep(&run->memory, describe_dice(&named));
        const char *given_words = arena_keep(&run->memory, describe_dice(&given));
        agree =
            strcmp(named_words, given_words) == 0 ||
            problem_input(
                problem, "%s holds rolls of %s (%s), not %s (%s). Use its dice, or another file.",
                sheet->name, text_excerpt(named.text).text, text_excerpt(named_words).text,
                text_excerpt(given.text).text, text_excerpt(given_words).text);
    }
    expression_free(&named);
    expression_free(&given);
    return agree || problem_blame(problem, "dice");
}

static bool open_dice(run_type *run, problem_type *problem) {
    const check_type *check = run->state;
    if (check->parameters.dice == NULL) {
        problem_input(
            problem,
            "%s does not say which dice were rolled. Name them, as in --dice d6 or --dice 2d6.",
            text_excerpt(check->parameters.files.items[0]).text);
    } else if (run_open_dice(run, check->parameters.dice, check->parameters.depth, problem)) {
        return true;
    }
    return problem_blame(problem, "dice");
}

static bool read_file(run_type *run, size_t index, sheet_type *sheet, problem_type *problem) {
    check_type *check = run->state;
    counted_rolls_type *counted = &run->counted;
    file_options_type options = {&counted->expression,      &counted->distribution,
                                 check->parameters.layout,  check->parameters.columns,
                                 check->parameters.filters, check->parameters.skips_bad};
    double share = 1 / (double)check->parameters.files.count;
    progress_start_part(&run->progress, (double)index * share, share);
    /* An empty log is a fine place to start typing. */
    if (sheet->dice == NULL && check->log.state == ROLLS_LOG_OPEN) {
        sheet->dice = memory_copy_text(counted->expression.text);
    }
    return file_counts_read(sheet, &options, &counted->tally, &run->progress, &check->files[index],
                            problem);
}

static bool read_files(run_type *run, sheet_type **sheets, problem_type *problem) {
    check_type *check = run->state;
    text_list_type paths = check->parameters.files;
    /* Files are opened only as far as the first that names the dice, and the rest one at a time. */
    for (size_t i = 0; i < paths.count && (i == 0 || check->parameters.dice == NULL); i++) {
        sheets[i] = sheet_open(paths.items[i], problem);
        if (sheets[i] == NULL || !agree_on_dice(sheets[i], run, problem)) {
            return false;
        }
    }
    if (!open_dice(run, problem) ||
        (check->log.state == ROLLS_LOG_EMPTY &&
         !rolls_log_begin(&check->log, &run->counted.expression, problem))) {
        return false;
    }
    for (size_t i = 0; i < paths.count; i++) {
        sheets[i] = sheets[i] != NULL ? sheets[i] : sheet_open(paths.items[i], problem);
        if (sheets[i] == NULL || !agree_on_dice(sheets[i], run, problem) ||
            !read_file(run, i, sheets[i], problem)) {
            return false;
        }
        sheet_close(sheets[i]);
        sheets[i] = NULL;
        layout_kind layout = check->files[i].layout;
        run->has_lost_history |= layout == LAYOUT_TALLY || layout == LAYOUT_WIDE;
    }
    return true;
}

static bool open_log(check_type *check, problem_type *problem) {
    text_list_type paths = check->parameters.files;
    layout_kind layout = check->parameters.layout;
    for (size_t i = 0; i < paths.count; i++) {
        if (!check_is_not_keyboard(paths.items[i], problem)) {
            return false;
        }
    }
    bool takes_rolls = paths.count == 1 && check->parameters.filters.count == 0 &&
                       (layout == LAYOUT_UNKNOWN || layout == LAYOUT_ROLLS);
    return !takes_rolls || rolls_log_open(&check->log, paths.items[0], problem);
}

static bool check_start(run_type *run, problem_type *problem) {
    check_type *check = run->state;
    size_t count = check->parameters.files.count;
    check->is_depth_settled = answers_find(&run->answers, "depth")->source != SOURCE_DEFAULT;
    check->files = arena_allocate(&run->memory, count, sizeof *check->files);
    sheet_type **sheets = arena_allocate(&run->memory, count, sizeof(sheet_type *));
    bool is_read = (!run->conditions.is_interactive || open_log(check, problem)) &&
                   read_files(run, sheets, problem);
    for (size_t i = 0; i < count; i++) {
        sheet_close(sheets[i]);
    }
    run->counted.last.count = 0;
    run->done = run->rolls = run->counted.tally.rolls;
    run->is_asking = check->log.state == ROLLS_LOG_OPEN;
    return is_read || problem_blame(problem, problem->setting != NULL ? problem->setting : "file");
}

static void check_free(run_type *run) {
    check_type *check = run->state;
    for (size_t i = 0; check->files != NULL && i < check->parameters.files.count; i++) {
        file_counts_free(&check->files[i]);
    }
    rolls_log_close(&check->log);
}

const experiment_type experiment_check = {
    .name = "check",
    .title = "Check",
    .summary = "Are your real dice fair?",
    .group = "Fair or not?",
    .form_title = "Type in real rolls, or read them from a file",
    .examples = "boxcars check -i rolls.txt --dice d6\nboxcars check class/*.csv --dice 2d6\n"
                "boxcars check counts.csv --dice d20 --layout tally --column face --column count\n",
    .parameters = check_parameters,
    .views = (const view_type *const[]){&view_exactly, &view_gaps, &view_long_run, NULL},
    .state_size = sizeof(check_type),
    .start = check_start,
    .report = check_report,
    .json = check_json,
    .free = check_free,
    .question = &check_question,
    .preparing = "Reading the rolls",
};
