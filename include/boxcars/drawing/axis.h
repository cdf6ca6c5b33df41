/* The ticks and labels of a chart's axis. */
#pragma once

#include "boxcars/support/text.h"

/* The smallest of 1, 2, 5, 10, 20 and so on, times any power of ten, that is at least `least`. */
double axis_round_step(double least);

/* "15%" or "250". */
phrase_type axis_label(double value, bool is_in_counts);
