/* How the counts of a repeated experiment are spread, beside the binomial odds. */
#ifndef BOXCARS_EXPERIMENTS_MATCH_SPREAD_H
#define BOXCARS_EXPERIMENTS_MATCH_SPREAD_H

#include "boxcars/report/report.h"

#include <stdatomic.h>

typedef struct {
    const atomic_uint *counts; /* one for each finished repeat */
    size_t repeats;
    uint64_t trials; /* in each repeat */
    double chance;   /* of each trial */
    uint64_t lowest;
    uint64_t highest;
    double average;
} spread_type;

spread_type spread_measure(const atomic_uint *counts, size_t repeats, uint64_t trials,
                           double chance);

/* A histogram of the repeats, or a dot for each. */
chart_type *spread_chart(report_type *report, const spread_type *spread, chart_kind kind,
                         const char *title);

#endif
