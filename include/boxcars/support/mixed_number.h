/* A mean or an average. It is kept as a whole part and the rest, since beside a total of 16 digits
 * a double has no room for decimals. */
#pragma once

#include "boxcars/support/text.h"

#include <gmp.h>
#include <stdint.h>

typedef struct {
    int64_t whole;
    double part;    /* the rest, of the same sign; rounding may make it 1 in size */
    double nearest; /* the two together: for charts, and for other programs */
} mixed_number_type;

/* Divides `above` by `below`, which must be positive. The quotient must fit in 64 bits. */
mixed_number_type mixed_number_of(const mpz_t above, const mpz_t below);
mixed_number_type mixed_number_of_double(double value);

/* Returns a - b. */
double mixed_number_difference(mixed_number_type a, mixed_number_type b);

/* Writes the number as number_decimal would, without losing decimals to a long whole part. */
phrase_type mixed_number_text(mixed_number_type number, int decimals);

/* Writes the number as number_exact would, but always good to three decimals or more. */
phrase_type mixed_number_exact(mixed_number_type number);
