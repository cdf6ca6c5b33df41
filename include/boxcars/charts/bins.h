/* A chart's series gathered into as many bins of equal width as there is room for. */
#pragma once

#include "boxcars/charts/bars.h"

/* What one series has in one bin. It is a running sum, if the bars accumulate. */
typedef struct {
    uint64_t count;
    uint64_t trials;
    double chance;
} bin_type;

typedef struct {
    const chart_type *chart;
    const bars_type *bars;
    int count;
    int64_t first;      /* the lowest position of the first bin */
    uint64_t width;     /* from the start of one bin to the start of the next */
    bool is_grouped;    /* a bin covers several values */
    bool is_trimmed;    /* far ends that never came up are left off */
    bool is_open_ended; /* the last bin takes in everything above it */
    bool has_colours;   /* some of its bars are named for a colour, and have it */
    int label_width;    /* the columns that a word has */
    bin_type *series[CHARTS_MOST_SETS];
} bins_type;

/* One bin for each value if `most` are enough; otherwise no more than `most_grouped`. They last as
 * long as the figure, whose axis across they become. */
bins_type bins_make(figure_type *figure, const chart_type *chart, const bars_type *bars, int most,
                    int most_grouped);

/* A mark in a bin, in the style that says whether it is selected or has just been added to. */
mark_type bins_mark(const bins_type *bins, mark_kind kind, size_t series, int bin);
