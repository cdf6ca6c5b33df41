/* The average view: the average so far, closing in on the exact mean. */
#pragma once

#include "boxcars/engine/runs/counted_rolls.h"
#include "boxcars/report/document.h"

extern const view_type view_average;

/* Among several sets, the most totals that each may have. */
enum { AVERAGE_VIEW_MOST_COMPARED = 5000 };

/* Its table, its chart and a sentence, for some sets of dice. Several must each have a series. */
void average_view_report(report_type *report, const counted_rolls_type *sets, size_t count,
                         const series_type *series, uint64_t goal);

/* `averages` */
void average_view_json(json_t *object, const counted_rolls_type *counted);
