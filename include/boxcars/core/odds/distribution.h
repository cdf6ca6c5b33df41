/* The exact odds of some dice, ready to show. A row is the position of a total among them. */
#pragma once

#include "boxcars/core/odds/exact.h"
#include "boxcars/core/odds/labels.h"
#include "boxcars/core/odds/result_index.h"
#include "boxcars/support/mixed_number.h"

typedef struct {
    size_t length;
    const int64_t *totals;
    weights_type weights;
    mpz_t all;       /* the sum of the weights */
    mpz_t mean_ways; /* the mean is this over `mean_all` */
    mpz_t mean_all;
    mpz_t variance_ways; /* the variance is this over `variance_all` */
    mpz_t variance_all;
    double *chances;  /* 0 where too small for a double */
    size_t likeliest; /* the first row with the greatest weight */
    mixed_number_type mean;
    double least_chance;
    double standard_deviation;
    chance_type cap_chance;  /* see exact_cap_chance */
    chance_type kept_chance; /* the chance that `given` does not throw a go away */
    /* The equally likely ways that it keeps, out of them all; zeroed if there are none to count. */
    short_fraction_type equal_ways;
    labels_type labels;
    result_index_type index;
    size_t bytes;            /* the room that these odds have taken; see meter.h */
    struct running_sum *sum; /* only saves work, so even a reader may move it */
} distribution_type;

/* A failure leaves the distribution zeroed. Freeing a zeroed one does nothing. */
bool distribution_calculate(distribution_type *distribution, const expression_type *expression,
                            progress_type *progress, problem_type *problem);
void distribution_free(distribution_type *distribution);

/* For odds that were worked out some other way. Takes over the weights, of which some may be 0. */
void distribution_from_weights(distribution_type *distribution, weights_type weights,
                               const labels_type *labels);

/* Moves each row to a new total, which other labels name in the same way as before. */
void distribution_relabel(distribution_type *distribution, const int64_t *totals,
                          const labels_type *labels);

/* False if the dice cannot make the total. */
bool distribution_find(const distribution_type *distribution, int64_t total, size_t *row);

/* The weight of the rows before `row`, or of the rest. Good until the next call, and for one
 * thread only. It steps from the last row asked for or the nearest landmark, and so needs no second
 * table of big numbers. */
mpz_srcptr distribution_ways_before(const distribution_type *distribution, size_t row);
mpz_srcptr distribution_ways_from(const distribution_type *distribution, size_t row);

chance_type distribution_chance(const distribution_type *distribution, size_t row);

/* "2 to 12", "heads or tails" or "some totals from 1 to 36", for messages. */
phrase_type distribution_range(const distribution_type *distribution);
