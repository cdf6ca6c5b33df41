/* A chart's series gathered into as many bars of equal width as there is room for. */
#pragma once

#include "boxcars/drawing/axis.h"
#include "boxcars/report/chart.h"

/* Heights in the chart's own units. In a chart of gaps they are measured from what is expected. */
typedef struct {
    double actual;
    double odds;
    double low; /* for gaps: the band where fair dice fall 95% of the time */
    double high;
    bool is_possible;
} bin_type;

typedef struct {
    const chart_type *chart;
    size_t count;
    int64_t first;   /* the lowest position of the first bin */
    uint64_t width;  /* from the start of one bin to the start of the next */
    bool is_grouped; /* a bin covers several values */
    bool is_trimmed; /* far tails that never came up are left off */
    double top;      /* an axis this tall holds every bar, and moves as seldom as it can */
    bin_type *series[CHART_MOST_SERIES];
} bins_type;

bins_type bins_make(const chart_type *chart, size_t most);
void bins_free(bins_type *bins);

int64_t bins_start(const bins_type *bins, size_t bin);

/* False if the position is off the chart. */
bool bins_find(const bins_type *bins, int64_t position, size_t *bin);

/* The value that a bar is named by on the axis. */
phrase_type bins_label(const bins_type *bins, size_t bin);

/* The axis title, saying how values were grouped. */
phrase_type bins_axis_title(const bins_type *bins);

/* Labels go on every so many bins, `least` or more, at round values where that is possible. */
bool bins_is_labelled(const bins_type *bins, size_t bin, size_t least);
