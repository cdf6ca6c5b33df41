/* How many more or fewer than expected each bin got, beside the range of 95% of fair runs. */
#pragma once

#include "boxcars/charts/bars.h"

/* The bars have one series. */
chart_type gaps_chart(const bars_type *bars);
