/* Patterns among a table's rows which say that they may not be separate rolls. Adding such rows up
 * would count the same rolls many times, and make fair dice look loaded. Each function looks at the
 * sample, without the rows that are doubted already. */
#pragma once

#include "boxcars/roll_files/reading/counting/doubt.h"
#include "boxcars/roll_files/reading/shapes/layout.h"

/* Rows that repeat exactly, beyond luck. */
void row_patterns_find_repeats(const layout_type *layout, doubt_type *doubt);

/* Counts that never fall from row to row, which may be the counts so far. */
void row_patterns_find_running(const layout_type *layout, doubt_type *doubt);

/* A row of counts that may have been worked out, such as a total in any language. */
void row_patterns_find_worked_out(const layout_type *layout, doubt_type *doubt);
