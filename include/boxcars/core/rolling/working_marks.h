/* For working.c: which dice a result came from. */
#pragma once

#include "boxcars/core/rolling/retrace.h"

/* The one part that a highest, a min, a first or the like has chosen. NULL for any other trace. */
const trace_type *working_marks_chosen(const trace_type *trace);

/* Makes the dice that were counted or matched DIE_COUNTED, and those that played no part
 * DIE_IDLE. */
void working_marks_apply(one_roll_type *roll, const retraced_type *retraced);
