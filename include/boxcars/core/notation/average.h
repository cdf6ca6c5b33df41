/* An average as one whole number: the fraction times 2^40, rounded down. Two fractions with small
 * denominators differ by far more than that loses, so these compare and sort as the fractions do,
 * and the fraction can be found again. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    AVERAGE_MOST = 8000000, /* the largest average, either side of 0 */
    AVERAGE_MOST_DECIMALS = 5,
};

/* Makes an average from a fraction, whose denominator may be 1 to 700,000. False if the fraction is
 * beyond AVERAGE_MOST. */
bool average_make(int64_t numerator, int64_t denominator, int64_t *average);

/* Finds the fraction that an average was made from, in its lowest terms. */
void average_split(int64_t average, int64_t *numerator, int64_t *denominator);

double average_as_double(int64_t average);
