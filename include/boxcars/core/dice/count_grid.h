/* Counts that groups have called out: a row for each group, and a column for each total. */
#pragma once

#include "boxcars/support/problem.h"

#include <stdint.h>

enum {
    COUNT_GRID_MOST_ROWS = 100,
    COUNT_GRID_MOST_COLUMNS = 200,
    COUNT_GRID_MOST_COUNT = 1000000,
    COUNT_GRID_LONGEST_NAME = 40, /* in characters */
    COUNT_GRID_BLANK = -1,        /* nothing has been typed; it counts as 0 */
};

typedef struct {
    phrase_type name;
    int32_t counts[COUNT_GRID_MOST_COLUMNS];
} count_row_type;

/* A grid is a plain value. It starts zeroed, but for its totals. */
typedef struct {
    const int64_t *totals;
    size_t column_count;
    size_t row_count;
    count_row_type rows[COUNT_GRID_MOST_ROWS];
} count_grid_type;

/* Adds a blank row, called "Group 3" if it is the third. */
bool count_grid_add_row(count_grid_type *grid, problem_type *problem);

/* These two leave the row as it was if the text will not do. An empty text makes a count blank. */
bool count_grid_set_name(count_row_type *row, const char *text, problem_type *problem);
bool count_grid_set_count(count_row_type *row, size_t column, const char *text,
                          problem_type *problem);

/* One count from the grid. A blank gives 0. */
uint64_t count_grid_count(const count_grid_type *grid, size_t row, size_t column);

uint64_t count_grid_row_sum(const count_grid_type *grid, size_t row);
uint64_t count_grid_column_sum(const count_grid_type *grid, size_t column);
size_t count_grid_blanks(const count_grid_type *grid, size_t row);

/* True if the row has been begun, and still has blanks. */
bool count_grid_is_part_filled(const count_grid_type *grid, size_t row);

/* The sum that most of the rows with counts share, if at least two do; otherwise 0. A row that
 * differs from it has probably been mistyped. */
uint64_t count_grid_usual_sum(const count_grid_type *grid);
bool count_grid_has_unusual_sum(const count_grid_type *grid, size_t row);

/* True if the row seems to have been left half typed: it stops short of the last total, and has
 * clearly fewer rolls than every row that gets there. Other blanks are only zeros that nobody
 * bothered to type. */
bool count_grid_is_unfinished(const count_grid_type *grid, size_t row);
