#include "boxcars/core/statistics/share_range.h"
#include "testing.h"

#include <gsl/gsl_randist.h>
#include <math.h>

/* A count, its trials, and the two ends from binomial sums worked to 50 digits. */
static const double RANGES[][4] = {
    {62, 100, 0.51746069, 0.71523252},
    {0, 10, 0, 0.30849711},
    {10, 10, 0.69150289, 1},
    {1, 1, 0.025, 1},
    {1, 29, 0.00087264688, 0.1776443},
    {81, 263, 0.25273675, 0.36762192},
    {15, 148, 0.05784401, 0.16165049},
    {1000, 5000, 0.18899038, 0.21136097},
    {1001, 5000, 0.18918611, 0.21156501},
    {12012, 24000, 0.49415367, 0.5068462},
    {3, 1e12, 6.1867212e-13, 8.7672731e-12},
    {2000, 1e12, 1.9132987e-09, 2.0896174e-09},
};

TEST_EACH(the_range_is_clopper_and_pearsons, LENGTH_OF(RANGES)) {
    const double *known = RANGES[_i];
    band_type range = share_range((uint64_t)known[0], (uint64_t)known[1]);
    double allowed = 1e-4 * (known[3] - known[2]);
    ck_assert_double_eq_tol(range.low, known[2], allowed);
    ck_assert_double_eq_tol(range.high, known[3], allowed);
}

TEST(with_no_trials_any_chance_is_possible) {
    ck_assert(share_range(0, 0).low == 0 && share_range(0, 0).high == 1);
}

TEST_EACH(the_range_holds_the_real_chance_at_least_19_times_in_20, 40) {
    testing_seed(_i);
    unsigned trials = 1 + (unsigned)testing_random(_i % 2 == 0 ? 30 : 3000);
    double chance = (1 + testing_random(999)) / 1000.0;
    double held = 0;
    for (unsigned count = 0; count <= trials; count++) {
        band_type range = share_range(count, trials);
        if (range.low <= chance && chance <= range.high) {
            held += gsl_ran_binomial_pdf(count, chance, trials);
        }
    }
    ck_assert_double_ge(held, 0.95);
}

TEST(the_range_is_around_the_share_and_mirrors_that_of_the_rest) {
    testing_seed(1);
    for (int round = 0; round < 2000; round++) {
        uint64_t count = (uint64_t)pow(10, testing_random(1170) / 100.0) - 1;
        uint64_t rest = (uint64_t)pow(10, testing_random(1170) / 100.0);
        double share = (double)count / (double)(count + rest);
        band_type range = share_range(count, count + rest);
        band_type other = share_range(rest, count + rest);
        double allowed = 1e-3 * (range.high - range.low);
        ck_assert(range.low >= 0 && range.low <= share && share < range.high && range.high <= 1);
        ck_assert_double_eq_tol(range.low, 1 - other.high, allowed);
        ck_assert_double_eq_tol(range.high, 1 - other.low, allowed);
    }
}
