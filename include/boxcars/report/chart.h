/* What a chart is of, as data. The files in charts/ turn it into marks. */
#pragma once

#include "boxcars/core/dice/counter.h"
#include "boxcars/core/odds/contest.h"
#include "boxcars/core/odds/labels.h"

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    CHART_HISTOGRAM,
    CHART_GAPS,
    CHART_DOTS,
    CHART_LONG_RUN,
    CHART_WAYS,
    CHART_DUELS,
    CHART_FACES,
    CHART_HIDDEN, /* it would give the odds away */
} chart_kind;

typedef enum { ACCUMULATE_NONE, ACCUMULATE_AT_LEAST, ACCUMULATE_AT_MOST } accumulate_kind;

enum { CHART_MOST_SERIES = 4 };

/* What came up, beside its odds. */
typedef struct {
    const char *name;
    size_t length;
    const int64_t *positions; /* ascending */
    const double *chances;
    const counter_type *counters;
    uint64_t trials;
    const uint64_t *trials_at; /* if not NULL, each position has its own number of trials */
    bool has_landed;           /* the last trial is to be lit up */
    int64_t landed;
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

/* Two dice, face against face. The first goes down and the second across. */
typedef struct {
    size_t sides[2];
    int64_t *faces[2];
    const term_type *terms[2];
    int sets[2];     /* whose colours they have */
    int64_t *totals; /* row by row; not for CHART_FACES, where the higher face wins */
    bool has_last;
    size_t last[2];
} ways_type;

/* How two sets of dice fare against each other. */
typedef struct {
    int sets[2];
    double chances[OUTCOME_KINDS];
    const counter_type *counters; /* one for each outcome */
} duel_result_type;

typedef struct {
    chart_kind kind;
    const char *title;
    const char *brief_title;   /* may be NULL */
    const char *counts_title;  /* if not NULL, the title while the axis is in counts */
    const char *caption;       /* one sentence on how to read it */
    const char *across;        /* what the horizontal axis shows */
    const char *trials_name;   /* what is counted: "rolls" */
    const labels_type *labels; /* of the positions; may be NULL */
    const char *odds_name;     /* in the legend; NULL for the usual one */
    series_type series[CHART_MOST_SERIES];
    size_t series_count;
    accumulate_kind accumulate;
    bool is_in_counts;    /* otherwise, after the first few trials, heights are shares of them */
    bool is_in_shares;    /* even the first few */
    double planned_count; /* an axis of counts leaves room for this from the start */
    uint64_t group;       /* how many values each position stands for, if more than one */
    bool is_open_ended;   /* the last position means "or more" */
    bool is_excerpt;      /* the positions are only those near the middle */
    bool is_foremost;     /* it is the one to show, if there is room for no more */
    bool is_pickable;     /* its positions are those of the first table's rows */
    bool has_selection;
    int64_t selection; /* a position; or which duel */
    long_run_type long_run;
    ways_type ways;
    const duel_result_type *duels;
    size_t duel_count;
    /* report_chart fills in the rest. */
    bool shows_odds;
    bool is_odds_only;       /* there will be no trials */
    bool is_final;           /* the reader will not see more trials come in */
    uint64_t planned_trials; /* 0 if that is not known */
} chart_type;
