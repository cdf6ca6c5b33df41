#include "boxcars/cli/typed_counts.h"

#include "boxcars/cli/counts_line.h"
#include "boxcars/cli/prompt.h"
#include "boxcars/cli/typed_replies.h"
#include "boxcars/roll_files/reading/shapes/heading.h"
#include "boxcars/support/number.h"

#include <stdlib.h>

/* What one line changed. */
typedef struct {
    size_t asked; /* the row that was being asked for */
    size_t row;
    size_t row_count;
    count_row_type before;
} change_type;

typedef struct {
    run_type *run;
    count_grid_type grid; /* as it is about to be */
    size_t row;           /* one past the last, for a new group */
    counts_line_reader_type reader;
    change_type *changes;
    size_t change_count;
    size_t change_capacity;
} interview_type;

static size_t next_unfinished(const count_grid_type *grid, size_t row) {
    while (row < grid->row_count && count_grid_blanks(grid, row) == 0) {
        row++;
    }
    return row;
}

/* True if these counts are just the sum of the other groups, and there are at least `fewest`. */
static bool is_sum_of_others(const count_grid_type *grid, size_t row, size_t fewest) {
    size_t others = 0;
    for (size_t other = 0; other < grid->row_count; other++) {
        others += other != row && count_grid_row_sum(grid, other) > 0 ? 1 : 0;
    }
    bool is_sum = others >= fewest;
    for (size_t column = 0; column < grid->column_count && is_sum; column++) {
        is_sum = count_grid_column_sum(grid, column) == 2 * count_grid_count(grid, row, column);
    }
    return is_sum;
}

/* A line that was typed as asked is doubted only if it calls itself a total. */
static bool check_is_no_total(const count_grid_type *grid, size_t row, bool is_typed,
                              problem_type *problem) {
    label_kind label = heading_label(grid->rows[row].name.text, true);
    bool is_labelled = label == LABEL_TOTAL || (label == LABEL_MAYBE_TOTAL && !is_typed);
    if ((is_labelled || !is_typed) && is_sum_of_others(grid, row, is_labelled ? 1 : 2)) {
        return problem_input(problem, "Left out that line, which is the total of the others. If it "
                                      "is a group, type its name, a colon and its counts.");
    }
    return true;
}

/* Counts alone are for the group being asked. A name renames that, or corrects its own row. */
static bool take_line(interview_type *interview, char *line, problem_type *problem) {
    count_grid_type *grid = &interview->grid;
    counts_line_type given;
    if (!counts_line_read(&interview->reader, line, &given, problem)) {
        return false;
    }
    change_type change = {interview->row, interview->row, .row_count = grid->row_count};
    for (size_t row = 0; row < grid->row_count; row++) {
        change.row =
            text_is_same(grid->rows[row].name.text, given.row.name.text) ? row : change.row;
    }
    if (change.row == grid->row_count && !count_grid_add_row(grid, problem)) {
        return false;
    }
    count_row_type *row = &grid->rows[change.row];
    change.before = *row;
    bool replaces = count_grid_row_sum(grid, change.row) > 0;
    *row = given.row;
    if (row->name.text[0] == '\0') {
        row->name = change.before.name;
    }
    if (!check_is_no_total(grid, change.row, given.is_typed, problem) ||
        !run_question(interview->run)->change_grid(interview->run, grid, problem)) {
        return false;
    }
    printf("%s: %s.%s\n", row->name.text,
           number_of(count_grid_row_sum(grid, change.row), run_dice(interview->run)->unit).text,
           replaces ? " These replace its earlier counts, which \"undo\" brings back." : "");
    interview->changes = memory_grow(interview->changes, &interview->change_capacity,
                                     interview->change_count + 1, sizeof change);
    interview->changes[interview->change_count++] = change;
    /* A pasted line may leave blanks, and is done with all the same. */
    interview->row =
        next_unfinished(grid, change.row == change.asked ? change.row + 1 : change.asked);
    return true;
}

static bool undo_line(interview_type *interview, problem_type *problem) {
    if (interview->change_count == 0) {
        return problem_input(
            problem,
            "There is nothing to undo. To correct a group, type its name, a colon and its counts.");
    }
    const change_type *change = &interview->changes[interview->change_count - 1];
    interview->grid.rows[change->row] = change->before;
    interview->grid.row_count = change->row_count;
    if (!run_question(interview->run)->change_grid(interview->run, &interview->grid, problem)) {
        return false;
    }
    interview->row = change->asked;
    interview->change_count--;
    return true;
}

void typed_counts_take(run_type *run, problem_type *loss) {
    const count_grid_type *grid = run_grid(run);
    interview_type *interview = memory_allocate(1, sizeof *interview);
    interview->run = run;
    interview->row = next_unfinished(grid, 0);
    interview->reader = counts_line_start(run);
    char *columns = counts_line_name_columns(run, true);
    printf("Type each group's counts of the %s, with spaces between.\n"
           "To name a group or correct one, start with its name and a colon.\n"
           "Enter alone skips a group, \"undo\" takes one back, and \"done\" shows the report.\n",
           columns);
    free(columns);
    for (;;) {
        bool is_new = interview->row == grid->row_count;
        const char *answer = prompt_ask("%s: ", is_new ? "Another group, or done"
                                                       : grid->rows[interview->row].name.text);
        if (answer == NULL || prompt_is_word(answer, "done", "q")) {
            break;
        }
        char *line = memory_copy_text(answer);
        problem_type problem;
        interview->grid = *grid;
        if (line[0] == '\0') {
            interview->row = next_unfinished(grid, is_new ? interview->row : interview->row + 1);
        } else if (!(prompt_is_word(line, "undo", "u") ? undo_line(interview, &problem)
                                                       : take_line(interview, line, &problem))) {
            typed_replies_complain(&problem, loss);
        }
        free(line);
    }
    free(interview->changes);
    free(interview);
}
