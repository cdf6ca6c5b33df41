/* Which results each bin of a chart stands for. Each result has its own if there is any way. */
#pragma once

#include "boxcars/charts/places.h"

/* What is drawn in a bin. */
typedef enum { BINS_FOR_TWINS, BINS_FOR_LONE_BARS, BINS_FOR_DOTS } bins_use_kind;

/* There is always room for a middle and two ends, whether the bins are odd or even in number. */
enum { BIN_EDGES_FEWEST = 4 };

/* How many bins there is room for. */
typedef struct {
    bins_use_kind use;
    int abreast;        /* side by side, as thin as they go */
    int spaced_abreast; /* side by side, with room for a twin or a gap */
    int tiers;          /* rows of bins, one above another */
} bins_room_type;

/* What a bin shows of its results. */
typedef enum {
    SHARING_NONE,    /* it has only one */
    SHARING_AVERAGE, /* their average, which is in the units of the table */
    SHARING_SAMPLE,  /* the one in the middle, since running sums already take in the others */
    SHARING_SUM,     /* every trial of them all */
} sharing_kind;

/* From one place up to another, which is left out. */
typedef struct {
    size_t first;
    size_t end;
} extent_type;

typedef struct {
    places_type places;
    extent_type charted; /* far ends may be left off */
    sharing_kind sharing;
    size_t width;    /* the places in a bin, which is odd so that one is in the middle */
    size_t overhang; /* the places that the first bin lacks, and so does the last */
    int count;
    int tiers;
    int abreast; /* in each tier; if the tiers cannot hold every bin, they show a page at a time */
} bin_edges_type;

bin_edges_type bin_edges_choose(const chart_type *chart, const bars_type *bars,
                                bins_room_type room);

extent_type bin_edges_extent(const bin_edges_type *edges, int bin);

/* The bin of a row's position. One that is left off belongs to the bin at that end. */
int bin_edges_find(const bin_edges_type *edges, int64_t position);

bool bin_edges_are_trimmed(const bin_edges_type *edges);
