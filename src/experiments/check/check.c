/* Check: real rolls, typed in or read from files, against the exact odds. */
#include "boxcars/experiments/check/check.h"
#include "boxcars/core/notation/describe.h"
#include "boxcars/core/notation/parser.h"
#include "boxcars/experiments/check/check_settings.h"
#include "boxcars/support/number.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Reads the dice that a file names, at the depth that it names unless the user has given one. */
static bool parse_named_dice(const sheet_type *sheet, plan_type *plan, expression_type *expression,
                             problem_type *problem) {
    uint64_t depth = plan->depth;
    problem_type cause;
    if ((sheet->depth == NULL ||
         number_parse_count(sheet->depth, 0, EXPRESSION_MOST_DEPTH, "a depth", &depth, &cause)) &&
        parser_read(sheet->dice, (int)depth, expression, &cause)) {
        plan->depth = plan->is_depth_given ? plan->depth : depth;
        return true;
    }
    return problem_input(problem, "%s names its dice as \"%s\", which cannot be used. %s",
                         sheet->name, text_excerpt(sheet->dice).text, cause.message);
}

/* Takes the dice from the file if none were given, and makes sure that the two agree. */
static bool agree_on_dice(const sheet_type *sheet, plan_type *plan, problem_type *problem) {
    expression_type named = {0};
    expression_type given = {0};
    if (sheet->dice == NULL) {
        return true;
    }
    if (!parse_named_dice(sheet, plan, &named, problem)) {
        /* "# dice: the red ones" is only a remark, if we know the dice already. */
        return plan->dice[0] != NULL;
    }
    if (plan->dice[0] == NULL) {
        plan->dice[0] = plan_keep(plan, named.text);
    }
    bool agree = parser_read(plan->dice[0], (int)plan->depth, &given, problem);
    if (agree) {
        const char *named_words = arena_keep(&plan->memory, describe_dice(&named));
        const char *given_words = arena_keep(&plan->memory, describe_dice(&given));
        agree =
            strcmp(named_words, given_words) == 0 ||
            problem_input(
                problem, "%s holds rolls of %s (%s), not %s (%s). Use its dice, or another file.",
                sheet->name, text_excerpt(named.text).text, text_excerpt(named_words).text,
                text_excerpt(given.text).text, text_excerpt(given_words).text);
    }
    expression_free(&named);
    expression_free(&given);
    plan->is_depth_given = plan->is_depth_given || sheet->depth != NULL;
    return agree || problem_blame(problem, "dice");
}

static bool open_ledger(run_type *run, progress_type *progress, problem_type *problem) {
    checking_type *checking = run->state;
    if (run->plan.dice[0] == NULL) {
        problem_input(
            problem,
            "%s does not say which dice were rolled. Name them, as in --dice d6 or --dice 2d6.",
            text_excerpt(run->plan.files.items[0]).text);
        return problem_blame(problem, "dice");
    }
    return counted_rolls_open(&checking->counted, run->plan.dice[0], &run->plan, progress,
                              problem) ||
           problem_blame(problem, "dice");
}

static bool read_file(run_type *run, size_t index, sheet_type *sheet, progress_type *progress,
                      problem_type *problem) {
    checking_type *checking = run->state;
    counted_rolls_type *counted = &checking->counted;
    const plan_type *plan = &run->plan;
    file_options_type request = {&counted->expression,      &counted->distribution,
                                 (layout_kind)plan->layout, plan->columns.items,
                                 plan->columns.count,       plan->filters.items,
                                 plan->filters.count,       plan->skips_bad != 0};
    progress_start_part(progress, (double)index / (double)plan->files.count,
                        1 / (double)plan->files.count);
    /* An empty log is a fine place to start typing. */
    if (sheet->dice == NULL && checking->log.state == ROLLS_LOG_OPEN) {
        sheet->dice = memory_copy_text(counted->expression.text);
    }
    return file_counts_read(sheet, &request, &counted->tally, progress, &checking->files[index],
                            problem);
}

static bool read_files(run_type *run, sheet_type **sheets, progress_type *progress,
                       problem_type *problem) {
    checking_type *checking = run->state;
    plan_type *plan = &run->plan;
    /* Files are opened only as far as the first that names the dice, and the rest one at a time. */
    for (size_t i = 0; i < plan->files.count && (i == 0 || plan->dice[0] == NULL); i++) {
        sheets[i] = sheet_open(plan->files.items[i], problem);
        if (sheets[i] == NULL || !agree_on_dice(sheets[i], plan, problem)) {
            return false;
        }
    }
    if (!open_ledger(run, progress, problem) ||
        (checking->log.state == ROLLS_LOG_EMPTY &&
         !rolls_log_begin(&checking->log, &checking->counted.expression, problem))) {
        return false;
    }
    for (size_t i = 0; i < plan->files.count; i++) {
        sheets[i] = sheets[i] != NULL ? sheets[i] : sheet_open(plan->files.items[i], problem);
        if (sheets[i] == NULL || !agree_on_dice(sheets[i], plan, problem) ||
            !read_file(run, i, sheets[i], progress, problem)) {
            return false;
        }
        sheet_close(sheets[i]);
        sheets[i] = NULL;
    }
    return true;
}

static void note_rolls(run_type *run) {
    checking_type *checking = run->state;
    run->rolls = checking->counted.tally.rolls;
    run_set_progress(run, run->rolls, 0);
}

static bool check_start(run_type *run, progress_type *progress, problem_type *problem) {
    checking_type *checking = run->state;
    const plan_type *plan = &run->plan;
    checking->files = memory_allocate(plan->files.count, sizeof(file_counts_type));
    bool takes_rolls = plan->is_interactive && plan->files.count == 1 && plan->filters.count == 0 &&
                       (plan->layout == LAYOUT_UNKNOWN || plan->layout == LAYOUT_ROLLS);
    if (takes_rolls && !rolls_log_open(&checking->log, plan->files.items[0], problem)) {
        return problem_blame(problem, "file");
    }
    sheet_type **sheets = memory_allocate(plan->files.count, sizeof(sheet_type *));
    bool is_read = read_files(run, sheets, progress, problem);
    for (size_t i = 0; i < plan->files.count; i++) {
        sheet_close(sheets[i]);
    }
    free(sheets);
    if (!is_read) {
        return problem_blame(problem, problem->setting != NULL ? problem->setting : "file");
    }
    checking->counted.last.count = 0;
    run->awaiting = checking->log.state == ROLLS_LOG_OPEN ? AWAITING_ROLLS : AWAITING_NOTHING;
    note_rolls(run);
    return true;
}

static bool refuse_entry(const counted_rolls_type *counted, const char *text,
                         problem_type *problem) {
    bool takes_faces = expression_fixed_dice(&counted->expression) > 1;
    return problem_input(problem, "\"%s\" cannot come up. Type %s%s.", text_excerpt(text).text,
                         distribution_range(&counted->distribution).text,
                         takes_faces ? ", or the face of each die" : "");
}

static bool parse_entry(const counted_rolls_type *counted, const char *text, one_roll_type *roll,
                        problem_type *problem) {
    int64_t numbers[EXPRESSION_MOST_DICE];
    int count = 0;
    const char *at = text + strspn(text, " ");
    while (count < EXPRESSION_MOST_DICE && number_read_whole(&at, &numbers[count])) {
        count++;
        at += strspn(at, " ,+");
    }
    size_t row = 0;
    *roll = (one_roll_type){.total = count > 0 ? numbers[0] : 0};
    if (*at == '\0' && count == 1 && distribution_find(&counted->distribution, roll->total, &row)) {
        /* One plain die's total is its face, so it can be drawn. */
        if (counted->expression.node_count == 1 &&
            expression_fixed_dice(&counted->expression) == 1 &&
            !counted->expression.terms[0].is_counted) {
            one_roll_from_faces(roll, &counted->expression, numbers);
        }
        return true;
    }
    return (*at == '\0' && count > 1 && count == expression_fixed_dice(&counted->expression) &&
            one_roll_from_faces(roll, &counted->expression, numbers) == count) ||
           refuse_entry(counted, text, problem);
}

static bool check_enter(run_type *run, const char *text, problem_type *problem) {
    checking_type *checking = run->state;
    one_roll_type roll;
    /* On the disk first: a roll that shows as counted must survive anything. */
    if (!parse_entry(&checking->counted, text, &roll, problem) ||
        !rolls_log_append(&checking->log, roll.total, problem)) {
        return false;
    }
    checking->counted.last = roll;
    counted_rolls_count_last(&checking->counted);
    checking->files[0].rolls++;
    note_rolls(run);
    return true;
}

static bool check_undo(run_type *run, problem_type *problem) {
    checking_type *checking = run->state;
    counted_rolls_type *counted = &checking->counted;
    int64_t total = 0;
    size_t row = 0;
    if (!rolls_log_undo(&checking->log, &total, problem)) {
        return false;
    }
    if (distribution_find(&counted->distribution, total, &row) &&
        tally_count(&counted->tally, row) > 0) {
        tally_remove(&counted->tally, row);
        checking->files[0].rolls--;
    }
    if (counted->recent_count > 0) {
        memmove(counted->recent, counted->recent + 1, --counted->recent_count * sizeof(int64_t));
    }
    counted->last = (one_roll_type){.total = counted->recent[0]};
    note_rolls(run);
    return true;
}

/* A tally or a wide table has lost the order of its rolls. */
static bool check_has_view(const run_type *run, view_kind view) {
    const checking_type *checking = run->state;
    for (size_t i = 0; i < run->plan.files.count && view == VIEW_LONG_RUN; i++) {
        if (checking->files[i].layout >= LAYOUT_TALLY) {
            return false;
        }
    }
    return true;
}

static void check_free(run_type *run) {
    checking_type *checking = run->state;
    for (size_t i = 0; i < run->plan.files.count; i++) {
        file_counts_free(&checking->files[i]);
    }
    free(checking->files);
    rolls_log_close(&checking->log);
    counted_rolls_free(&checking->counted);
}

const experiment_type experiment_check = {
    .name = "check",
    .title = "Check",
    .summary = "Are your real dice fair?",
    .form_title = "Type in real rolls, or read them from a file",
    .examples = "boxcars check -i rolls.txt --dice d6\nboxcars check class/*.csv --dice 2d6\n"
                "boxcars check counts.csv --dice d20 --layout tally --column face --column count\n",
    .settings = check_settings,
    .views = (const view_kind[]){VIEW_EXACTLY, VIEW_GAPS, VIEW_LONG_RUN, VIEW_KINDS},
    .state_size = sizeof(checking_type),
    .start = check_start,
    .report = check_report,
    .free = check_free,
    .has_view = check_has_view,
    .enter = check_enter,
    .undo = check_undo,
};
