/* The statistics that a summary may give of some numbers, and whether the one in a cell is right.
 */
#pragma once

#include "boxcars/roll_files/reading/summary_label.h"
#include "boxcars/support/memory.h"

/* Of some whole numbers. Starts zeroed. */
typedef struct {
    double count;
    double sum;
    double squares;
    double lowest;
    double highest;
} summary_statistics_type;

/* A number in a cell, and how far rounding may have moved it. */
typedef struct {
    double value;
    double slack;
} rounded_type;

static inline void summary_statistics_add(summary_statistics_type *statistics, double value,
                                          double times) {
    bool is_first = statistics->count == 0;
    statistics->lowest = is_first ? value : SMALLER(statistics->lowest, value);
    statistics->highest = is_first ? value : LARGER(statistics->highest, value);
    statistics->count += times;
    statistics->sum += times * value;
    statistics->squares += times * value * value;
}

summary_statistics_type summary_statistics_join(summary_statistics_type one,
                                                summary_statistics_type other);

rounded_type summary_statistics_read(cell_type cell);
bool summary_statistics_is_near(rounded_type statistic, double truth);

/* False for a median, a mode or anything else that needs every number. */
bool summary_statistics_bear_out(summary_statistics_type statistics, claim_kind claim,
                                 rounded_type statistic);
