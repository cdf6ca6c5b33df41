/* The table that goes with a curve on a worksheet. */
#pragma once

#include "boxcars/charts/charts.h"
#include "boxcars/report/writers/markup.h"

/* Writes the rows of a few round values, which are enough to plot the curve by; or the first rows
 * of a record. Hidden odds are left blank, to be filled in. */
void worksheet_tries_table(markup_type markup, const table_type *table, outline_type outline);
