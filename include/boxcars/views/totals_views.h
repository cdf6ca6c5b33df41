/* The views that have a row and a bar for each total: exactly, at least and at most. Other views of
 * run->counted share their rows. */
#pragma once

#include "boxcars/engine/runs/run.h"

/* A view's `rows`, and the same rows for any odds. */
rows_type totals_views_rows(const run_type *run, const viewing_type *viewing);
rows_type totals_views_rows_of(const distribution_type *distribution, bool hides_odds);

/* The usual table, and a sentence on its selected row. */
void totals_views_add_table(const run_type *run, report_type *report);

/* A view's `report`: that table and sentence, and a histogram. */
void totals_views_report(const run_type *run, report_type *report);

/* What a view lacks if it needs results that run from low to high. NULL if these do. */
const char *totals_views_lack_of_order(const labels_type *labels);
