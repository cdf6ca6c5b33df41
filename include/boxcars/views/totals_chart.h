/* The views of counted rolls, and the chart for each. */
#pragma once

#include "boxcars/views/totals_table.h"

extern const view_type view_exactly;
extern const view_type view_at_least;
extern const view_type view_at_most;
extern const view_type view_long_run;
extern const view_type view_gaps;

/* The chart that the reader asked for; the long run leaves room for `goal` rolls. If no row has
 * been selected, it selects one. */
chart_type totals_chart(report_type *report, const counted_rolls_type *counted, uint64_t goal);

/* A histogram for the results of these dice, with no series yet, exact or cumulative as the view
 * asks. */
chart_type totals_chart_histogram(report_type *report, const counted_rolls_type *counted);
series_type totals_chart_series(const report_type *report, const counted_rolls_type *counted,
                                const char *name);

/* The right end of an axis of rolls. */
double totals_chart_last_roll(uint64_t rolls, uint64_t goal);

/* A view's `lack`, if it needs results that run from low to high. */
const char *totals_chart_lack_of_order(const struct run_type *run);

/* What stands in for a chart that would give hidden odds away. */
chart_type totals_chart_hidden(const char *title);
