/* One total's share, or the average, as the rolls mount: it closes in on what the odds say. */
#pragma once

#include "boxcars/charts/charts.h"

/* The value after some rolls, and the range that holds 95% of runs there. */
typedef struct {
    double rolls;
    double value;
    double low;
    double high;
} milestone_type;

/* The way that one set of dice has come. */
typedef struct {
    const char *name; /* of its lane, among several */
    int style;
    milestone_type *milestones;
    size_t count;
    double exact;           /* what the milestones close in on */
    const char *exact_text; /* as the table or the sentence has it */
} course_of_rolls_type;

typedef enum { LONG_RUN_SHARE, LONG_RUN_AVERAGE } long_run_kind;

typedef struct {
    long_run_kind kind;
    course_of_rolls_type lanes[CHARTS_MOST_SETS];
    size_t lane_count;
    const char *unit; /* what is counted along the horizontal axis: "roll" */
    double last_roll; /* the right end of that axis */
    int label_width;  /* kept for the `exact_text`, so that the chart holds still as that changes */
    double bottom;    /* where the upright axis starts */
    double top;       /* where the upright axis ends */
    bool has_no_odds; /* each milestone has the 95% range of its own share */
} long_run_type;

chart_type long_run_chart(const long_run_type *long_run);

/* A `last_roll` that leaves room for the goal. With a goal of 0, it is the next power of ten. */
double long_run_last_roll(uint64_t rolls, uint64_t goal);
