/* For the ways view, while the odds are hidden: what goes beside a grid that is being uncovered. */
#pragma once

#include "boxcars/charts/ways.h"

/* The report must have its table of results, and the grid as its chart. If each result is a pair of
 * faces, that table would list the cells, so it is kept from standing beside them. */
void ways_covers_report(report_type *report, const ways_type *ways, bool are_results_pairs);
