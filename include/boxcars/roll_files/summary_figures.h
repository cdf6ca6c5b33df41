/* The figures that a summary may give of some numbers, and whether the one in a cell is right. */
#pragma once

#include "boxcars/roll_files/summary_label.h"
#include "boxcars/support/memory.h"

/* Of some whole numbers. Starts zeroed. */
typedef struct {
    double count;
    double sum;
    double squares;
    double lowest;
    double highest;
} figures_type;

/* A number in a cell, and how far rounding may have moved it. */
typedef struct {
    double value;
    double slack;
} rounded_type;

static inline void summary_figures_add(figures_type *figures, double value, double times) {
    bool is_first = figures->count == 0;
    figures->lowest = is_first ? value : SMALLER(figures->lowest, value);
    figures->highest = is_first ? value : LARGER(figures->highest, value);
    figures->count += times;
    figures->sum += times * value;
    figures->squares += times * value * value;
}

figures_type summary_figures_join(figures_type one, figures_type other);

rounded_type summary_figures_read(cell_type cell);
bool summary_figures_is_near(rounded_type figure, double truth);

/* False for a median, a mode or anything else that needs every number. */
bool summary_figures_bear_out(figures_type figures, claim_kind claim, rounded_type figure);
