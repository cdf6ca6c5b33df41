/* The rows behind a two-way table: one for each pair that can come up. While the odds are hidden
 * every pair has one, since a missing row would tell that its pair is impossible. */
#pragma once

#include "boxcars/engine/runs/run_parts.h"

/* Where a pair's two values are on their sides. */
typedef struct {
    size_t down;
    size_t across;
} pair_places_type;

pair_places_type pair_rows_places(const counted_rolls_type *counted, const viewing_type *viewing,
                                  size_t row);

/* A view's `rows` and `row_below`. It opens on the first, so that a table starts at its corner. */
rows_type pair_rows_of(const run_type *run, const viewing_type *viewing);
size_t pair_rows_below(const run_type *run, const viewing_type *viewing, size_t row, int64_t lines);

/* Adds the table of those rows, and a sentence on the selected one. */
void pair_rows_add_table(const run_type *run, report_type *report);
