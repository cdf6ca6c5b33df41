/* A chart as data. The screen, the text histogram and the SVG all draw from this. */
#pragma once

#include "boxcars/core/dice/counter.h"

#include <stdbool.h>
#include <stddef.h>

typedef enum { CHART_HISTOGRAM, CHART_GAPS, CHART_DOTS, CHART_LONG_RUN, CHART_WAYS } chart_kind;

typedef enum { ACCUMULATE_NONE, ACCUMULATE_AT_LEAST, ACCUMULATE_AT_MOST } accumulate_kind;

enum { CHART_MOST_SERIES = 4, CHART_MOST_MARKERS = 3 };

/* What came up, beside its odds. */
typedef struct {
    const char *name;
    size_t length;
    const int64_t *positions; /* ascending */
    const double *chances;
    const counter_type *counters;
    uint64_t trials;
    const uint64_t *trials_at; /* if not NULL, each position has its own number of trials */
} series_type;

/* The selected total's share after some rolls, and the range where it falls 95% of the time. */
typedef struct {
    double rolls;
    double share;
    double low;
    double high;
} milestone_type;

typedef struct {
    milestone_type *milestones;
    size_t count;
    double chance;
    double last_roll; /* the right end of the axis */
    double top;       /* of the other axis */
} long_run_type;

/* The first die goes down and the second across. */
typedef struct {
    size_t sides[2];
    int64_t *faces[2];
    int64_t *totals; /* row by row */
    bool has_last;
    size_t last[2];
} ways_type;

typedef struct {
    const char *name;
    double position;
} marker_type;

typedef struct {
    chart_kind kind;
    const char *title;
    const char *caption;   /* one sentence on how to read it */
    const char *across;    /* what the horizontal axis shows */
    const char *up;        /* and the vertical one */
    const char *odds_name; /* in the legend; NULL if the odds are not to be drawn */
    series_type series[CHART_MOST_SERIES];
    size_t series_count;
    accumulate_kind accumulate;
    bool is_in_counts;       /* otherwise heights are shares of the trials */
    uint64_t planned_trials; /* with counts, the axis leaves room for this many */
    uint64_t group;          /* how many values each position stands for, if more than one */
    bool is_open_ended;      /* the last position means "or more" */
    bool has_selection;
    int64_t selection;
    marker_type markers[CHART_MOST_MARKERS];
    size_t marker_count;
    long_run_type long_run;
    ways_type ways;
} chart_type;
