/* For each pair of sets, a bar split into the first's wins, the ties and the second's wins. */
#pragma once

#include "boxcars/charts/charts.h"
#include "boxcars/core/dice/counter.h"
#include "boxcars/core/odds/contest.h"

/* How two sets of dice fare against each other. A win is the first set's. */
typedef struct {
    named_set_type first;
    named_set_type second;
    double chances[OUTCOME_KINDS];
    const counter_type *counters; /* one for each outcome */
} duel_result_type;

typedef struct {
    const duel_result_type *results;
    size_t count;
} duels_type;

chart_type duels_chart(const duels_type *duels);
