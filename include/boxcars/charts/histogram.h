/* Twin bars for each bin: a wide one for what came up, and a narrow one for the odds. */
#pragma once

#include "boxcars/charts/bars.h"

/* Up to so many trials, each is a block that can be counted. */
enum { HISTOGRAM_MOST_PILED = 48 };

/* What the height of a bar measures. */
typedef enum {
    HEIGHTS_PILED, /* shares; while the first few trials come in, each adds a block */
    HEIGHTS_COUNTS,
    HEIGHTS_SHARES,
} heights_kind;

typedef struct {
    bars_type bars;
    heights_kind heights;
    const char *trials_name; /* what is counted: "rolls" */
    /* The rest may be left zeroed. */
    const char *counts_title; /* takes the place of the title while the heights are counts */
    const char *odds_name;    /* takes the place of "odds" in the legend */
    double planned_count;     /* an axis of counts leaves room for this from the start */
    int fewest_columns;       /* in which it is worth showing, if it needs more than most */
    bool needs_axis_title;    /* the labels of the bars would be misread without it */
} histogram_type;

chart_type histogram_chart(const histogram_type *histogram);

/* For any chart whose data is a histogram. */
outline_type histogram_outline(const chart_type *chart);
