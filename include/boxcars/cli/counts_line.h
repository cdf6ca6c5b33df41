/* One line of a group's counts, as it is typed, or as it comes when a table is pasted. */
#pragma once

#include "boxcars/engine/runs/run.h"

/* A header holds for the lines that follow it, so what it said is kept. */
typedef struct {
    const run_type *run;
    size_t order[COUNT_GRID_MOST_COLUMNS]; /* the column of each count of a line */
    bool has_names;                        /* lines start with a name, which may be a number */
} counts_line_reader_type;

typedef struct {
    count_row_type row; /* its name is empty if it has none */
    bool is_typed;      /* it is just as the instructions ask */
} counts_line_type;

counts_line_reader_type counts_line_start(const run_type *run);

/* False, with the reason, for any line that is no group's counts, such as a header. */
bool counts_line_read(counts_line_reader_type *reader, char *line, counts_line_type *read,
                      problem_type *problem);

/* "total from 1 to 6", or "result (heads, tails)": words have no order unless it is spelled out.
 * The caller frees it. */
char *counts_line_name_columns(const run_type *run, bool is_plural);
