/* The views of counted rolls, and the chart for each. */
#pragma once

#include "boxcars/engine/totals_table.h"

extern const view_type view_exactly;
extern const view_type view_at_least;
extern const view_type view_at_most;
extern const view_type view_ways;
extern const view_type view_long_run;
extern const view_type view_gaps;

/* The chart that the reader asked for; the long run leaves room for `goal` rolls. If no row has
 * been selected, it selects one. */
chart_type totals_chart(report_type *report, const counted_rolls_type *counted, uint64_t goal);

/* A histogram with no series yet, exact or cumulative as the view asks. */
chart_type totals_chart_histogram(report_type *report);
series_type totals_chart_series(const counted_rolls_type *counted, const char *name);
