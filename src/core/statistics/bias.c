#include "boxcars/core/statistics/bias.h"

#include "boxcars/support/foreground.h"
#include "boxcars/support/memory.h"

#include <gsl/gsl_cdf.h>
#include <math.h>
#include <stdlib.h>

enum { LARGEST_EXACT_COUNT = 1000, HALVINGS = 50, DEVIATIONS_SUMMED = 8 };

static const double DOUBT = 0.05;

/* A bias that Mystery can have shows every time, long before this many rolls. */
static const uint64_t MOST_ROLLS_WEIGHED = 10000000;

/* False if the rolls rule out a chance that is `gap` above a total's own. The gap may be
 * negative. */
static bool allows_gap(const distribution_type *distribution, const tally_type *tally, size_t row,
                       double gap) {
    double chance = distribution->chances[row] + gap;
    double count = (double)tally_count(tally, row);
    double rolls = (double)tally->rolls;
    if (chance <= 0 || chance >= 1) {
        return false;
    }
    double tail = 1;
    if (gap > 0) {
        tail = statistics_how_often_at_most(count, rolls, chance, LARGEST_EXACT_COUNT);
    } else if (count > 0) {
        tail = 1 - statistics_how_often_at_most(count - 1, rolls, chance, LARGEST_EXACT_COUNT);
    }
    return tail > DOUBT / 2 / (double)distribution->length;
}

bias_type bias_largest_hidden(const distribution_type *distribution, const tally_type *tally) {
    bias_type largest = {0, distribution->chances[0]};
    double widest = 1e-15;
    /* The likeliest total tends to leave most room, so that most others need only one look. */
    for (size_t step = 0; step < 2 * distribution->length && !foreground_must_give_way(); step++) {
        size_t row = (distribution->likeliest + step / 2) % distribution->length;
        double sign = step % 2 == 0 ? 1 : -1;
        if (!allows_gap(distribution, tally, row, sign * widest * (1 + 1e-6))) {
            continue;
        }
        double too_wide = 1;
        for (int i = 0; i < HALVINGS; i++) {
            double middle = (widest + too_wide) / 2;
            if (allows_gap(distribution, tally, row, sign * middle)) {
                widest = middle;
            } else {
                too_wide = middle;
            }
        }
        largest = (bias_type){row, distribution->chances[row] + sign * widest};
    }
    return largest;
}

/* The fair chance of the fit's group that holds the row. */
static double chance_of_group(const distribution_type *distribution, const size_t *ends,
                              size_t row) {
    size_t first = 0;
    for (; *ends <= row; ends++) {
        first = *ends;
    }
    double chance = 0;
    for (size_t member = first; member < *ends; member++) {
        chance += distribution->chances[member];
    }
    return chance;
}

/* Given the count in the biased total's group, the other rolls are fair among the other groups. So
 * chi-square is that group's share of it, plus a scaled chi-square with one degree fewer. */
double bias_how_often_shown(const distribution_type *distribution, bias_type bias, uint64_t rolls) {
    rolls = SMALLER(rolls, MOST_ROLLS_WEIGHED);
    size_t *ends = memory_allocate(distribution->length, sizeof *ends);
    size_t degrees = statistics_group_totals(distribution, rolls, ends) - 1;
    double fair = chance_of_group(distribution, ends, bias.row);
    free(ends);
    if (degrees == 0) {
        return 0;
    }
    double biased = 1 - (1 - fair) * (1 - bias.chance) / (1 - distribution->chances[bias.row]);
    double all = (double)rolls;
    double reach = DEVIATIONS_SUMMED * (sqrt(all * biased) + 1);
    uint64_t first = (uint64_t)fmax(all * biased - reach, 0);
    size_t length = (size_t)((uint64_t)fmin(all * biased + reach, all) - first + 1);
    double *chances = memory_allocate(length, sizeof *chances);
    statistics_binomial(rolls, biased, first, length, chances);
    double critical = gsl_cdf_chisq_Qinv(DOUBT, (double)degrees);
    double often = 0;
    for (size_t i = 0; i < length; i++) {
        double count = (double)(first + i);
        double lacking = critical - pow(count - all * fair, 2) / (all * fair * (1 - fair));
        if (lacking <= 0) {
            often += chances[i];
        } else if (degrees > 1) {
            often += chances[i] * statistics_chi_square_tail(
                                      lacking * all * (1 - fair) / (all - count), degrees - 1);
        }
    }
    free(chances);
    return often;
}

enum { PLACES_IN_A_DECADE = 90, MOST_DECADES = 6 };

/* The number at a place in the sequence 10, 11 ... 99, 100, 110 and so on. */
static uint64_t two_digit_number(int place) {
    return (uint64_t)llround((10 + place % PLACES_IN_A_DECADE) *
                             pow(10, floor((double)place / PLACES_IN_A_DECADE)));
}

uint64_t bias_rolls_needed(const distribution_type *distribution, bias_type bias, double often) {
    int too_few = -1;
    int enough = MOST_DECADES * PLACES_IN_A_DECADE;
    while (enough - too_few > 1) {
        int middle = (too_few + enough) / 2;
        if (bias_how_often_shown(distribution, bias, two_digit_number(middle)) >= often) {
            enough = middle;
        } else {
            too_few = middle;
        }
    }
    return two_digit_number(enough);
}
