/* Where a chart's bins start, and how wide they are. */
#pragma once

#include "boxcars/charts/bins.h"

/* Bins with nothing in them yet. The arguments are those of bins_make. */
bins_type bin_edges_choose(const chart_type *chart, const bars_type *bars, int most,
                           int most_grouped);
