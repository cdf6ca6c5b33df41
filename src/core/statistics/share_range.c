#include "boxcars/core/statistics/share_range.h"

#include <gsl/gsl_roots.h>
#include <math.h>

enum { LARGEST_EXACT_COUNT = 100000, MOST_STEPS = 100 };

static const double TAIL = 0.025;

/* An end of the range is found to within this much of its distance from the share. */
static const double PRECISION = 1e-9;

/* Asks which chance gives at most `count` in a share `often` of runs. */
typedef struct {
    double count;
    double trials;
    double often;
} tail_sought_type;

static double miss_of(double chance, void *parameters) {
    const tail_sought_type *search = parameters;
    return statistics_how_often_at_most(search->count, search->trials, chance,
                                        LARGEST_EXACT_COUNT) -
           search->often;
}

/* The inverse of the beta distribution would give the answer, but GSL's fails on large counts. */
static double find_chance(tail_sought_type search, double low, double high) {
    gsl_function miss = {miss_of, &search};
    gsl_root_fsolver *solver = gsl_root_fsolver_alloc(gsl_root_fsolver_brent);
    gsl_root_fsolver_set(solver, &miss, low, high);
    double tolerance = PRECISION * (high - low);
    for (int step = 0; step < MOST_STEPS && high - low > tolerance; step++) {
        gsl_root_fsolver_iterate(solver);
        low = gsl_root_fsolver_x_lower(solver);
        high = gsl_root_fsolver_x_upper(solver);
    }
    double chance = gsl_root_fsolver_root(solver);
    gsl_root_fsolver_free(solver);
    return chance;
}

band_type share_range(uint64_t count, uint64_t trials) {
    band_type range = {0, 1};
    if (trials == 0) {
        return range;
    }
    double times = (double)count;
    double all = (double)trials;
    double share = times / all;
    /* Neither end is further off than two standard deviations and a few trials more. */
    double reach = (2 * sqrt(fmin(times, all - times)) + 4) / all;
    if (count > 0) {
        range.low = find_chance((tail_sought_type){times - 1, all, 1 - TAIL},
                                fmax(share - reach, 0), share);
    }
    if (count < trials) {
        range.high =
            find_chance((tail_sought_type){times, all, TAIL}, share, fmin(share + reach, 1));
    }
    return range;
}
