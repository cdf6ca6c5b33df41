#include "boxcars/core/statistics/statistics.h"

#include "boxcars/core/odds/totals.h"
#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <float.h>
#include <gsl/gsl_cdf.h>
#include <gsl/gsl_errno.h>
#include <math.h>
#include <stdlib.h>

enum {
    FEWEST_EXPECTED = 5,
    MOST_TOTALS_COUNTED = 20,
    LARGEST_EXACT_VARIANCE = 900,
    BAND_WINDOW = 512
};

static const double TAIL = 0.025;

/* More than the error in a sum of a million doubles. */
static const double TOO_CLOSE = 1e-9;

/* GSL would otherwise abort on a result too small for a double. All threads share its handler, so
 * this is done once, before main. */
__attribute__((constructor)) static void allow_underflow(void) {
    gsl_set_error_handler_off();
}

double statistics_chi_square_tail(double chi_square, size_t degrees) {
    double tail = gsl_cdf_chisq_Q(chi_square, (double)degrees);
    return CLAMPED(tail, 0, 1);
}

/* Adding up every big weight would take too long for a moving picture, so the chances decide, and
 * the weights only where it is too close to call. */
size_t statistics_group_totals(const distribution_type *distribution, uint64_t rolls,
                               size_t *ends) {
    size_t count = 0;
    mpz_t enough, ways;
    mpz_inits(enough, ways, NULL);
    number_set_big(ways, (int64_t)LARGER(rolls, 1));
    mpz_mul_ui(enough, distribution->all, FEWEST_EXPECTED);
    mpz_cdiv_q(enough, enough, ways);
    double enough_chance = chance_ratio(enough, distribution->all);
    double chance = 0;
    size_t first = 0;
    size_t weighed = 0; /* `ways` has the rows from `first` to this */
    for (size_t row = 0; row < distribution->length; row++) {
        chance += distribution->chances[row];
        bool is_enough = chance > enough_chance;
        if (fabs(chance - enough_chance) <= TOO_CLOSE * enough_chance) {
            if (weighed == first) {
                mpz_set_ui(ways, 0);
            }
            while (weighed <= row) {
                mpz_add(ways, ways, distribution->weights.ways[weighed++]);
            }
            is_enough = mpz_cmp(ways, enough) >= 0;
        }
        if (is_enough) {
            first = row + 1;
            weighed = first;
            ends[count++] = first;
            chance = 0;
        }
    }
    mpz_clears(enough, ways, NULL);
    count = LARGER(count, 1);
    ends[count - 1] = distribution->length;
    return count;
}

double statistics_chi_square(const double *chances, const tally_type *tally, const size_t *ends,
                             size_t group_count) {
    double chi_square = 0;
    size_t row = 0;
    for (size_t group = 0; group < group_count; group++) {
        double observed = 0;
        double expected = 0;
        for (; row < ends[group]; row++) {
            observed += (double)tally_count(tally, row);
            expected += chances[row] * (double)tally->rolls;
        }
        chi_square += (observed - expected) * (observed - expected) / expected;
    }
    return chi_square;
}

fit_type statistics_fit(const distribution_type *distribution, const tally_type *tally) {
    size_t *ends = memory_allocate(distribution->length, sizeof *ends);
    fit_type fit = {.degrees = statistics_group_totals(distribution, tally->rolls, ends) - 1};
    if (fit.degrees > 0) {
        fit.chi_square = statistics_chi_square(distribution->chances, tally, ends, fit.degrees + 1);
        fit.p_value = statistics_chi_square_tail(fit.chi_square, fit.degrees);
    }
    free(ends);
    return fit;
}

uint64_t statistics_enough_rolls(const distribution_type *distribution) {
    return FEWEST_EXPECTED * CLAMPED(distribution->length, 4, MOST_TOTALS_COUNTED);
}

bool statistics_is_too_early(const distribution_type *distribution, const tally_type *tally,
                             fit_type fit) {
    return fit.degrees == 0 ||
           (tally->rolls < statistics_enough_rolls(distribution) && fit.p_value >= 0.001);
}

mixed_number_type statistics_average(const distribution_type *distribution,
                                     const tally_type *tally) {
    mpz_t sum, total, count;
    mpz_inits(sum, total, count, NULL);
    int64_t quick_sum = 0; /* 64 bits are nearly always enough */
    for (size_t row = 0; row < distribution->length; row++) {
        int64_t times = (int64_t)tally_count(tally, row);
        int64_t next = 0;
        if (__builtin_mul_overflow(distribution->totals[row], times, &next) ||
            __builtin_add_overflow(quick_sum, next, &next)) {
            number_set_big(total, distribution->totals[row]);
            number_set_big(count, times);
            mpz_addmul(sum, total, count);
        } else {
            quick_sum = next;
        }
    }
    number_set_big(total, quick_sum);
    mpz_add(sum, sum, total);
    number_set_big(count, (int64_t)LARGER(tally->rolls, 1));
    number_set_big(total, labels_scale(&distribution->labels));
    mpz_mul(count, count, total);
    mixed_number_type average = mixed_number_of(sum, count);
    mpz_clears(sum, total, count, NULL);
    return average;
}

/* GSL's binomial functions stop at 2^32 trials, so this walks out from the peak by ratios. */
void statistics_binomial(uint64_t trials, double chance, uint64_t first, size_t length,
                         double *chances) {
    double tries = (double)trials;
    double odds = chance / (1 - chance);
    size_t peak =
        (size_t)CLAMPED(floor((tries + 1) * chance) - (double)first, 0, (double)length - 1);
    chances[peak] = 1;
    double sum = 1;
    for (size_t i = peak + 1; i < length; i++) {
        double count = (double)(first + i);
        chances[i] = chances[i - 1] * odds * (tries - count + 1) / count;
        sum += chances[i];
    }
    for (size_t i = peak; i > 0; i--) {
        double count = (double)(first + i);
        chances[i - 1] = chances[i] / odds * count / (tries - count + 1);
        sum += chances[i - 1];
    }
    for (size_t i = 0; i < length; i++) {
        chances[i] /= sum;
    }
}

band_type statistics_band(uint64_t trials, double chance) {
    double mean = (double)trials * fmin(chance, 1);
    double variance = mean * (1 - chance);
    if (variance < 1e-9) {
        return (band_type){round(mean), round(mean)};
    }
    if (variance > LARGEST_EXACT_VARIANCE) {
        double reach = gsl_cdf_ugaussian_Qinv(TAIL) * sqrt(variance);
        return (band_type){round(mean - reach), round(mean + reach)};
    }
    double chances[BAND_WINDOW];
    uint64_t first = (uint64_t)fmax(mean - BAND_WINDOW / 2.0, 0);
    size_t length = (size_t)SMALLER(trials - first + 1, BAND_WINDOW);
    statistics_binomial(trials, chance, first, length, chances);
    size_t low = 0;
    size_t high = length - 1;
    double below = chances[low];
    double above = chances[high];
    while (below <= TAIL && low < high) {
        low++;
        below += chances[low];
    }
    while (above <= TAIL && high > low) {
        high--;
        above += chances[high];
    }
    return (band_type){(double)(first + low), (double)(first + high)};
}

/* Half the deviance of a Poisson count, written so that 10^12 rolls lose no precision. */
static double divergence(double count, double expected) {
    double gap = count - expected;
    return count > 0 ? count * log1p(gap / fmax(expected, 1e-290)) - gap : expected;
}

double statistics_surprise(double count, double trials, double chance) {
    return fmax(divergence(count, trials * chance) +
                    divergence(trials - count, trials * fmax(1 - chance, DBL_EPSILON / 2)),
                0);
}

double statistics_how_often_at_most(double count, double trials, double chance,
                                    double largest_exact) {
    if (count >= trials) {
        return 1;
    }
    if (fmin(count, trials - count) <= largest_exact) {
        return gsl_cdf_beta_Q(chance, count + 1, trials - count);
    }
    /* GSL gives up on large counts, for which the signed root of the deviance is normal. */
    double root = sqrt(2 * statistics_surprise(count + 0.5, trials, chance));
    return gsl_cdf_ugaussian_P(copysign(root, count + 0.5 - trials * chance));
}

/* Totals are measured from the lowest that came up, since a double cannot tell huge ones apart. */
double statistics_variance(const distribution_type *distribution, const tally_type *tally) {
    size_t lowest = 0;
    while (tally_count(tally, lowest) == 0) {
        lowest++;
    }
    const int64_t *totals = distribution->totals;
    double average = 0;
    for (size_t row = lowest; row < distribution->length; row++) {
        double distance = (double)totals_distance(totals[lowest], totals[row]);
        average += distance * (double)tally_count(tally, row);
    }
    average /= (double)tally->rolls;
    double squares = 0;
    for (size_t row = lowest; row < distribution->length; row++) {
        double gap = (double)totals_distance(totals[lowest], totals[row]) - average;
        squares += gap * gap * (double)tally_count(tally, row);
    }
    double scale = (double)labels_scale(&distribution->labels);
    return squares / (double)tally->rolls / (scale * scale);
}
