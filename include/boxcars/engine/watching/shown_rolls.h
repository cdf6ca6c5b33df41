/* The dice that somebody is watching, and the words beside them. */
#pragma once

#include "boxcars/engine/runs/counted_rolls.h"
#include "boxcars/report/report.h"

/* Whether the reader is seeing the last roll of these dice join its total. */
bool shown_rolls_has_landed(const report_type *report, const counted_rolls_type *counted);

/* "3 + 4 = 7", "Yes" or "Thrown away". */
const char *shown_rolls_describe(report_type *report, const counted_rolls_type *counted,
                                 const one_roll_type *roll);

/* Adds these dice as they lie at the reader's moment. The label may be NULL. */
shown_roll_type *shown_rolls_add(report_type *report, const char *label,
                                 const counted_rolls_type *counted);

/* Whichever of the dice, their names, the extent and the recent totals the report does not have. */
void shown_rolls_supply_usual(report_type *report, const counted_rolls_type *counted);
