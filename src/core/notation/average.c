#include "boxcars/core/notation/average.h"

static const int64_t ONE = INT64_C(1) << 40;

static int64_t remainder_of(int64_t number, int64_t divisor) {
    return (number % divisor + divisor) % divisor;
}

bool average_make(int64_t numerator, int64_t denominator, int64_t *average) {
    if (numerator > AVERAGE_MOST * denominator || numerator < -AVERAGE_MOST * denominator) {
        return false;
    }
    int64_t rest = remainder_of(numerator, denominator);
    *average = (numerator - rest) / denominator * ONE + rest * ONE / denominator;
    return true;
}

/* Euclid's algorithm gives ever closer fractions, called convergents. The fraction that was rounded
 * is so close to the average that it must be one of them (Legendre's theorem). */
void average_split(int64_t average, int64_t *numerator, int64_t *denominator) {
    int64_t part = remainder_of(average, ONE);
    int64_t above[2] = {1, 0};
    int64_t below[2] = {0, 1};
    int64_t a = ONE;
    int64_t b = part;
    while (above[1] * ONE / below[1] != part) {
        int64_t next_above = a / b * above[1] + above[0];
        int64_t next_below = a / b * below[1] + below[0];
        int64_t rest = a % b;
        above[0] = above[1];
        above[1] = next_above;
        below[0] = below[1];
        below[1] = next_below;
        a = b;
        b = rest;
    }
    *denominator = below[1];
    *numerator = (average - part) / ONE * below[1] + above[1];
}

double average_as_double(int64_t average) {
    return (double)average / (double)ONE;
}
