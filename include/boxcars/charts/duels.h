/* For each pair of sets, a bar split into the first's wins, the ties and the second's wins. */
#pragma once

#include "boxcars/charts/charts.h"
#include "boxcars/core/odds/contest.h"
#include "boxcars/report/value.h"

/* How two sets of dice fare against each other. A win is the first set's. */
typedef struct {
    named_set_type first;
    named_set_type second;
    value_type odds[OUTCOME_KINDS];
    value_type shares[OUTCOME_KINDS]; /* of the duels so far */
    int lead_in_odds; /* above 0 if a win is likelier than a loss, and below 0 if less likely */
    int lead_so_far;  /* the same, for the duels so far */
} duel_result_type;

typedef struct {
    const duel_result_type *results;
    size_t count;
} duels_type;

chart_type duels_chart(const duels_type *duels);
