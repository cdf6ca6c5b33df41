/* The average so far, closing in on the exact mean. Compare shows it for several sets at once. */
#pragma once

#include "boxcars/charts/charts.h"
#include "boxcars/engine/runs/counted_rolls.h"
#include "boxcars/engine/runs/view.h"

/* A row for 1, 10, 100 rolls and so on, and one for all of them, which it opens on. */
rows_type average_view_rows(const counted_rolls_type *counted);

/* Adds the table and the chart for some sets of dice. `names` may be NULL if there is one set. */
void average_view_report(report_type *report, const counted_rolls_type *sets, size_t count,
                         const named_set_type *names);

/* Adds `averages` to an object. */
void average_view_json(json_t *object, const counted_rolls_type *counted);
