/* Counted rolls as a histogram, exact or cumulative as the view asks. */
#pragma once

#include "boxcars/charts/histogram.h"
#include "boxcars/engine/runs/counted_rolls.h"
#include "boxcars/report/report.h"

series_type totals_chart_series(const report_type *report, const counted_rolls_type *counted);

/* The data, which last as long as the report, and which the caller may adjust. `noun` is what one
 * result is called, or NULL for "total" or the like. */
histogram_type *totals_chart_histogram(report_type *report, const counted_rolls_type *counted,
                                       const char *noun);

/* The chart of that data, with its titles and caption. */
chart_type totals_chart(report_type *report, const histogram_type *histogram);

/* The chart again, for a table with a row for each bar: the selected row's bar is marked. */
chart_type totals_chart_with_selection(report_type *report, const histogram_type *histogram);
