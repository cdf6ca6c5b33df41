/* For counts with no odds: a wide bar for each share, and its 95% range floating beside its top. */
#pragma once

#include "boxcars/charts/histogram.h"

/* It uses only the bars and the name of the trials. */
chart_type ranges_chart(const histogram_type *histogram);
