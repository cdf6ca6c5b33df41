/* A chart's series gathered into bins. The bin of a selected or lit row stands for that row alone,
 * so that its bar reads as the table does. */
#pragma once

#include "boxcars/charts/bin_edges.h"

/* What one series has in one bin. It is a running sum, if the bars accumulate. */
typedef struct {
    uint64_t count;
    uint64_t trials;
    double chance;
    size_t rows;    /* 0 for a gap in the number line */
    double sharers; /* what the count and the chance are divided by, to give the height of a bar */
} bin_type;

typedef struct {
    const chart_type *chart;
    const bars_type *bars;
    bins_use_kind use;
    bin_edges_type edges;
    int first_shown;  /* the bin in the first slot of the axis */
    int spare_colour; /* for bars that name no colour, among bars that do; or else STYLE_NONE */
    bin_type *series[CHARTS_MOST_SETS];
} bins_type;

/* The figure must have its upright axis and its legend, since they take up room. The bins last as
 * long as the figure. */
bins_type bins_make(figure_type *figure, const chart_type *chart, const bars_type *bars,
                    room_type room, bins_use_kind use);

/* The result that a bin is called after while it is not marked. */
int64_t bins_middle(const bins_type *bins, int bin);

/* Why a bin stands out. */
typedef struct {
    int style;        /* STYLE_CHOSEN or STYLE_LIT; STYLE_PLAIN if it does not */
    int64_t position; /* of the row that is selected or lit; or else the bin's middle */
} bin_focus_type;

bin_focus_type bins_focus(const bins_type *bins, int bin);

/* False for a bin that is on another page. */
bool bins_is_shown(const bins_type *bins, int bin);

/* True if some of the bars are named for a colour, and have it. */
bool bins_have_colours(const bins_type *bins);

/* A mark in a bin, in the style that says whether it is selected or has just been added to. */
mark_type bins_mark(const bins_type *bins, mark_kind kind, size_t series, int bin);

/* The style of a legend's sample of the bars. */
int bins_sample_style(const bins_type *bins);

/* Gives the figure a lane for each series, and calls `add` for every bin that is shown in it. */
void bins_add_lanes(figure_type *figure, const bins_type *bins,
                    void (*add)(figure_type *figure, const bins_type *bins, size_t series,
                                int bin));
