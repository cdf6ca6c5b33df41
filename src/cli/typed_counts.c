#include "boxcars/cli/typed_counts.h"

#include "boxcars/cli/prompt.h"
#include "boxcars/cli/typed_replies.h"
#include "boxcars/support/number.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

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

/* "total from 1 to 6", or "result (heads, tails)". Words have no order unless it is spelled out. */
static char *name_columns(const run_type *run, bool is_plural) {
    const count_grid_type *grid = run_grid(run);
    const labels_type *labels = &run_dice(run)->distribution.labels;
    const char *noun = is_plural ? labels_name(labels).plural : labels_noun(labels);
    if (labels->kind == RESULT_NUMBER) {
        return text_format("%s from %" PRId64 " to %" PRId64, noun, grid->totals[0],
                           grid->totals[grid->column_count - 1]);
    }
    text_type text = {0};
    text_add(&text, "%s (", noun);
    for (size_t column = 0; column < grid->column_count; column++) {
        text_add_separator(&text, column, grid->column_count, "then");
        text_add(&text, "%s", labels_quoted(labels, grid->totals[column]).text);
    }
    text_add(&text, ")");
    return text_take(&text);
}

static bool read_counts(interview_type *interview, size_t row, char *text, problem_type *problem) {
    count_grid_type *grid = &interview->grid;
    size_t count = 0;
    for (char *word = strtok_r(text, " \t,;", &text); word != NULL;
         word = strtok_r(NULL, " \t,;", &text)) {
        if (count < grid->column_count &&
            !count_grid_set_count(&grid->rows[row], count, word, problem)) {
            return false;
        }
        count++;
    }
    if (count != grid->column_count) {
        char *columns = name_columns(interview->run, false);
        problem_input(problem, "That is %s. Type %zu, one for each %s, with 0 for none.",
                      number_of(count, "count").text, grid->column_count, columns);
        free(columns);
    }
    return count == grid->column_count;
}

/* "5 4 6" is for the group being asked. "Ann: 5 4 6" renames that, or corrects Ann's own row. */
static bool take_line(interview_type *interview, char *line, problem_type *problem) {
    count_grid_type *grid = &interview->grid;
    char *colon = strrchr(line, ':');
    const char *name = NULL;
    if (colon != NULL) {
        *colon = '\0';
        name = text_trim(line);
    }
    change_type change = {interview->row, interview->row, .row_count = grid->row_count};
    for (size_t row = 0; row < grid->row_count && name != NULL; row++) {
        change.row = text_is_same(grid->rows[row].name.text, name) ? row : change.row;
    }
    if (change.row == grid->row_count && !count_grid_add_row(grid, problem)) {
        return false;
    }
    change.before = grid->rows[change.row];
    bool replaces = count_grid_row_sum(grid, change.row) > 0;
    if ((name != NULL && !count_grid_set_name(&grid->rows[change.row], name, problem)) ||
        !read_counts(interview, change.row, colon != NULL ? colon + 1 : line, problem) ||
        !run_question(interview->run)->change_grid(interview->run, grid, problem)) {
        return false;
    }
    printf("%s: %s.%s\n", grid->rows[change.row].name.text,
           number_of(count_grid_row_sum(grid, change.row), run_dice(interview->run)->unit).text,
           replaces ? " These replace its earlier counts, which \"undo\" brings back." : "");
    interview->changes = memory_grow(interview->changes, &interview->change_capacity,
                                     interview->change_count + 1, sizeof change);
    interview->changes[interview->change_count++] = change;
    interview->row = next_unfinished(grid, interview->row);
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
    char *columns = name_columns(run, true);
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
