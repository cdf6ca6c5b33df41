/* A dot for each trial, stacked above its value. */
#pragma once

#include "boxcars/charts/bars.h"

/* The bars have one series. */
chart_type dots_chart(const bars_type *bars);
