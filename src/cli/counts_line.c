#include "boxcars/cli/counts_line.h"

#include "boxcars/roll_files/pasting/pasted_counts.h"
#include "boxcars/support/number.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

counts_line_reader_type counts_line_start(const run_type *run) {
    counts_line_reader_type reader = {.run = run};
    for (size_t column = 0; column < run_grid(run)->column_count; column++) {
        reader.order[column] = column;
    }
    return reader;
}

char *counts_line_name_columns(const run_type *run, bool is_plural) {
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

static bool refuse_length(const counts_line_reader_type *reader, size_t count,
                          problem_type *problem) {
    char *columns = counts_line_name_columns(reader->run, false);
    problem_input(problem, "That is %s. Type %zu, one for each %s, with 0 for none.",
                  number_of(count, "count").text, run_grid(reader->run)->column_count, columns);
    free(columns);
    return false;
}

/* True for a line as the instructions describe it, which is taken at its word. With two results so
 * is "10,0", which in a file would be one number. */
static bool is_as_asked(const counts_line_reader_type *reader, const char *line) {
    size_t digits = strspn(line, TEXT_DIGITS);
    bool is_pair = run_grid(reader->run)->column_count == 2 && line[digits] == ',' &&
                   line[digits + 1 + strspn(line + digits + 1, TEXT_DIGITS)] == '\0';
    bool is_spaced = strpbrk(line, "\t,;|") == NULL && !reader->has_names;
    return strchr(line, ':') != NULL || (digits > 0 && (is_pair || is_spaced));
}

/* "5 4 6", or "Ann: 5 4 6". */
static bool read_typed(const counts_line_reader_type *reader, char *line, count_row_type *given,
                       problem_type *problem) {
    char *colon = strrchr(line, ':');
    char *rest = colon != NULL ? colon + 1 : line;
    if (colon != NULL) {
        *colon = '\0';
        if (!count_grid_set_name(given, text_trim(line), problem)) {
            return false;
        }
    }
    size_t count = 0;
    for (char *word = strtok_r(rest, " \t,;", &rest); word != NULL;
         word = strtok_r(NULL, " \t,;", &rest)) {
        if (count < run_grid(reader->run)->column_count &&
            !count_grid_set_count(given, count, word, problem)) {
            return false;
        }
        count++;
    }
    return count == run_grid(reader->run)->column_count || refuse_length(reader, count, problem);
}

static bool take_header(counts_line_reader_type *reader, const paste_outcome_type *outcome,
                        problem_type *problem) {
    size_t count = run_grid(reader->run)->column_count;
    if (outcome->header.count < count) {
        return refuse_length(reader, outcome->header.count, problem);
    }
    memcpy(reader->order, outcome->header.results, count * sizeof *reader->order);
    reader->has_names = outcome->header.has_corner;
    return problem_input(problem, "Left out the header. Counts will be taken in its order.");
}

/* A table's first line has none below it yet to show that it is a header. */
static bool may_be_header(const count_grid_type *grid, const char *line,
                          const count_row_type *given) {
    enum { TELLING_COLUMNS = 4 };
    bool may = grid->column_count >= TELLING_COLUMNS ||
               (given->name.text[0] == '\0' && strchr(line, '\t') != NULL);
    for (size_t column = 0; column < grid->column_count && may; column++) {
        may = given->counts[column] == grid->totals[column] &&
              count_grid_column_sum(grid, column) == 0;
    }
    return may && strlen(given->name.text) != 1;
}

/* Any other line is read as a paste is. False, with the reason, if it is no group's counts. */
static bool read_pasted(counts_line_reader_type *reader, const char *line, count_row_type *given,
                        problem_type *problem) {
    const counted_rolls_type *dice = run_dice(reader->run);
    size_t columns = run_grid(reader->run)->column_count;
    count_grid_type grid = {.totals = run_grid(reader->run)->totals, .column_count = columns};
    paste_outcome_type outcome;
    count_grid_add_row(&grid, problem);
    grid.rows[0].name = given->name;
    if (!pasted_counts_put(
            line, (rolled_type){&dice->expression, .distribution = &dice->distribution},
            (paste_place_type){.is_at_name = reader->has_names}, &grid, &outcome, problem)) {
        return false;
    }
    if (outcome.header.count > 0) {
        return take_header(reader, &outcome, problem);
    }
    if (outcome.groups == 0 && strpbrk(line, TEXT_DIGITS) != NULL) {
        return problem_input(problem, "Left out %s. To name a group, put a colon after its name.",
                             outcome.left_out.text);
    }
    *given = grid.rows[0];
    if (may_be_header(run_grid(reader->run), line, given)) {
        return problem_input(problem, "Left out that line, which may be a header. If it is a "
                                      "group, type its name, a colon and its counts.");
    }
    size_t count = columns;
    while (count > 0 && given->counts[count - 1] == COUNT_GRID_BLANK) {
        count--;
    }
    return count == columns || refuse_length(reader, count, problem);
}

bool counts_line_read(counts_line_reader_type *reader, char *line, counts_line_type *read,
                      problem_type *problem) {
    count_row_type given = {0};
    read->is_typed = is_as_asked(reader, line);
    if (read->is_typed ? !read_typed(reader, line, &given, problem)
                       : !read_pasted(reader, line, &given, problem)) {
        return false;
    }
    read->row = given;
    for (size_t place = 0; place < run_grid(reader->run)->column_count; place++) {
        read->row.counts[reader->order[place]] = given.counts[place];
    }
    return true;
}
