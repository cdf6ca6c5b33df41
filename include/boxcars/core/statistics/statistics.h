/* How far counts stray from the odds, and how far they should. */
#pragma once

#include "boxcars/core/dice/tally.h"
#include "boxcars/core/odds/distribution.h"

/* Pearson's chi-square test. With no degrees of freedom there is nothing to test. */
typedef struct {
    double chi_square;
    size_t degrees;
    double p_value; /* how often fair dice stray this far or further */
} fit_type;

fit_type statistics_fit(const distribution_type *distribution, const tally_type *tally);

/* The fit's groups. Walks up from the lowest total and closes a group once it expects five rolls,
 * compared exactly. What is left at the end joins the last group. Fills `ends`, which has room for
 * every row, with the row after each group, and returns how many there are. */
size_t statistics_group_totals(const distribution_type *distribution, uint64_t rolls, size_t *ends);

double statistics_chi_square(const double *chances, const tally_type *tally, const size_t *ends,
                             size_t group_count);

/* How often chi-square is this large or larger. */
double statistics_chi_square_tail(double chi_square, size_t degrees);

/* Five rolls for each total is the textbook's least; past twenty totals the fit groups them. */
uint64_t statistics_enough_rolls(const distribution_type *distribution);

/* True if there are too few rolls to judge the fit, unless it is already very bad. */
bool statistics_is_too_early(const distribution_type *distribution, const tally_type *tally,
                             fit_type fit);

/* The average of the totals rolled, of which there must be some. */
mixed_number_type statistics_average(const distribution_type *distribution,
                                     const tally_type *tally);

typedef struct {
    double low;
    double high;
} band_type;

/* The counts that leave at most 2.5% of outcomes on each side, in `trials` tries at one chance. */
band_type statistics_band(uint64_t trials, double chance);

/* How much better a count is explained by its own share than by this chance: the logarithm of the
 * ratio of the two likelihoods. Unlike a number of standard deviations, it suits rare totals. */
double statistics_surprise(double count, double trials, double chance);

/* How often a binomial count is this small or smaller. The answer is quicker, and only close, if
 * the count and the rest are both over `largest_exact`, which may be up to 100,000. */
double statistics_how_often_at_most(double count, double trials, double chance,
                                    double largest_exact);

/* The binomial chances of the counts from `first` on. They must take in all the likely counts. */
void statistics_binomial(uint64_t trials, double chance, uint64_t first, size_t length,
                         double *chances);

/* How far the rolls lie from their own average, squared, on average. It divides by the number of
 * rolls, as schools do, and not by one less. There must be some rolls. */
double statistics_variance(const distribution_type *distribution, const tally_type *tally);
