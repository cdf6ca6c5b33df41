#include "boxcars/core/statistics/statistics.h"

#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_errno.h>
#include <math.h>

enum {
    FEWEST_EXPECTED = 5,
    MOST_TOTALS_COUNTED = 20,
    LARGEST_EXACT_VARIANCE = 900,
    BAND_WINDOW = 512
};

static const double TAIL = 0.025;

typedef struct {
    double observed;
    double expected;
} fit_group_type;

static double contribution(fit_group_type group) {
    return pow(group.observed - group.expected, 2) / group.expected;
}

static double chi_square_tail(double chi_square, size_t degrees) {
    /* GSL would otherwise abort on a result too small for a double. */
    gsl_error_handler_t *handler = gsl_set_error_handler_off();
    double tail = gsl_cdf_chisq_Q(chi_square, (double)degrees);
    gsl_set_error_handler(handler);
    return CLAMPED(tail, 0, 1);
}

fit_type statistics_fit(const distribution_type *distribution, const tally_type *tally) {
    fit_type fit = {0};
    if (tally->rolls == 0) {
        return fit;
    }
    mpz_t enough, ways;
    mpz_inits(enough, ways, NULL);
    number_set_big(ways, (int64_t)tally->rolls);
    mpz_mul_ui(enough, distribution->all, FEWEST_EXPECTED);
    mpz_cdiv_q(enough, enough, ways);
    mpz_set_ui(ways, 0);
    fit_group_type closed = {0};
    fit_group_type open = {0};
    for (size_t row = 0; row < distribution->length; row++) {
        mpz_add(ways, ways, distribution->weights.ways[row]);
        open.observed += (double)tally_count(tally, row);
        open.expected += distribution->chances[row] * (double)tally->rolls;
        if (mpz_cmp(ways, enough) >= 0) {
            if (closed.expected > 0) {
                fit.chi_square += contribution(closed);
                fit.degrees++;
            }
            closed = open;
            open = (fit_group_type){0};
            mpz_set_ui(ways, 0);
        }
    }
    mpz_clears(enough, ways, NULL);
    if (fit.degrees > 0) {
        fit.chi_square += contribution(
            (fit_group_type){closed.observed + open.observed, closed.expected + open.expected});
        fit.p_value = chi_square_tail(fit.chi_square, fit.degrees);
    }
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

double statistics_average(const distribution_type *distribution, const tally_type *tally) {
    long double sum = 0;
    for (size_t row = 0; row < distribution->length; row++) {
        sum += (long double)distribution->totals[row] * (long double)tally_count(tally, row);
    }
    return (double)(sum / (long double)tally->rolls);
}

/* GSL's binomial functions stop at 2^32 trials, so this walks out from the peak by ratios. */
void statistics_binomial(uint64_t trials, double chance, uint64_t first, size_t length,
                         double *chances) {
    double tries = (double)trials;
    double odds = chance / (1 - chance);
    size_t peak =
        (size_t)CLAMPED(floor((tries + 1) * chance) - (double)first, 0, (double)length - 1);
    double sum = chances[peak] = 1;
    for (size_t i = peak + 1; i < length; i++) {
        double count = (double)(first + i);
        sum += chances[i] = chances[i - 1] * odds * (tries - count + 1) / count;
    }
    for (size_t i = peak; i > 0; i--) {
        double count = (double)(first + i);
        sum += chances[i - 1] = chances[i] / odds * count / (tries - count + 1);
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
        below += chances[++low];
    }
    while (above <= TAIL && high > low) {
        above += chances[--high];
    }
    return (band_type){(double)(first + low), (double)(first + high)};
}

band_type statistics_true_chance(uint64_t count, uint64_t trials, size_t compared) {
    double z = gsl_cdf_ugaussian_Qinv(TAIL / (double)compared);
    double hits = (double)count;
    double tries = (double)trials;
    double centre = (hits + z * z / 2) / (tries + z * z);
    double reach = z * sqrt(hits * (tries - hits) / tries + z * z / 4) / (tries + z * z);
    return (band_type){fmax(centre - reach, 0), fmin(centre + reach, 1)};
}

double statistics_stray(uint64_t count, uint64_t trials, double chance) {
    double expected = (double)trials * chance;
    return ((double)count - expected) / sqrt(fmax(expected * (1 - chance), 1e-300));
}

/* Exactly: is (1 - ways / all)^rolls at most (100 - percent) / 100? */
static bool is_enough(const mpz_t ways, const mpz_t all, unsigned percent, unsigned long rolls) {
    mpz_t misses, allowed;
    mpz_inits(misses, allowed, NULL);
    mpz_sub(misses, all, ways);
    mpz_pow_ui(misses, misses, rolls);
    mpz_mul_ui(misses, misses, 100);
    mpz_pow_ui(allowed, all, rolls);
    mpz_mul_ui(allowed, allowed, 100 - percent);
    bool result = mpz_cmp(misses, allowed) <= 0;
    mpz_clears(misses, allowed, NULL);
    return result;
}

uint64_t statistics_rolls_for(const mpz_t ways, const mpz_t all, unsigned percent) {
    /* The chance can land exactly on the mark only in one or two rolls, as 1/2 does on 50%. */
    for (unsigned long rolls = 1; rolls <= 2; rolls++) {
        if (is_enough(ways, all, percent, rolls)) {
            return rolls;
        }
    }
    long double rolls = logl((100 - percent) / 100.0L) / log1pl(-chance_ratio(ways, all));
    return (uint64_t)LARGER(ceill(rolls), 3);
}
