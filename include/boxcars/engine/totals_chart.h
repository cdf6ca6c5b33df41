/* The charts of a ledger, each with its caption and a sentence on the selected total. */
#ifndef BOXCARS_ENGINE_TOTALS_CHART_H
#define BOXCARS_ENGINE_TOTALS_CHART_H

#include "boxcars/engine/counted_rolls.h"

/* Draws the view that the reader asked for. The long-run axis leaves room for `goal` rolls. */
void views_report(report_type *report, counted_rolls_type *counted, uint64_t goal);

/* The has_view of a run whose state starts with its ledger: Ways needs two small dice. */
bool views_are_possible(const run_type *run, view_kind view);

/* An empty histogram of totals, exact or cumulative as the view asks. */
chart_type *views_histogram(report_type *report);

series_type views_series(const counted_rolls_type *counted, const char *name);

#endif
