/* How large a bias some rolls leave room for, and how many rolls it takes to show one. */
#pragma once

#include "boxcars/core/statistics/statistics.h"

/* One total, and a chance that it may really have. */
typedef struct {
    size_t row;
    double chance;
} bias_type;

/* The chance furthest from its odds that the rolls do not rule out. Clopper and Pearson's intervals
 * are widened for the number of totals, so that they all hold at once at least 95% of the time.
 * The answer means nothing if it has had to give way: see foreground.h. */
bias_type bias_largest_hidden(const distribution_type *distribution, const tally_type *tally);

/* How often the fit has p below 0.05 after this many rolls, if one total has the chance given and
 * the others give way to it evenly. */
double bias_how_often_shown(const distribution_type *distribution, bias_type bias, uint64_t rolls);

/* The rolls that it takes to show the bias in a share `often` of runs, rounded up to two
 * figures. */
uint64_t bias_rolls_needed(const distribution_type *distribution, bias_type bias, double often);
