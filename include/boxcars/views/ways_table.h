/* The equally likely ways of each result, for the views whose own tables do not count them. */
#pragma once

#include "boxcars/engine/runs/run.h"

/* A grid has a cell for each pair of faces, even where a go ends without its second. If the table
 * of its totals has no Ways, this adds a column that counts those cells. */
void ways_table_count_cells(report_type *report, table_type *table,
                            const counted_rolls_type *counted);

/* Adds a table of each result and its Ways, if the run has them. Returns why its dice have none, as
 * part of a sentence; or NULL. */
const char *ways_table_add(const run_type *run, report_type *report);
