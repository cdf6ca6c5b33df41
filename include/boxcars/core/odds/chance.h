/* A probability for showing. Unlike a double it is 0 only if impossible and 1 only if certain. */
#pragma once

#include "boxcars/support/text.h"

#include <gmp.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    double value;
    long exponent; /* the chance is value * 10^exponent; 0 unless too small for a double */
} chance_type;

/* A fraction that is short enough for people to read. Zeroed, it stands for one that is not. */
typedef struct {
    uint64_t part;
    uint64_t whole;
} short_fraction_type;

/* The most bits in its denominator: about 12 digits. */
enum { CHANCE_SHORT_BITS = 40 };

/* How people are shown a chance: 16.67%, 0.1667 or 6/36. */
typedef enum { NUMBERS_PERCENT, NUMBERS_DECIMAL, NUMBERS_FRACTION, NUMBERS_KINDS } numbers_kind;

/* As --numbers spells them, ended by NULL. */
extern const char *const chance_numbers_names[];

chance_type chance_of(const mpz_t part, const mpz_t whole);
chance_type chance_of_counts(uint64_t part, uint64_t whole);

/* For something that is known to be neither impossible nor certain. */
chance_type chance_between(double value);

/* For something that is known to be either certain or impossible. */
chance_type chance_all_or_nothing(bool is_certain);

/* True if an exact chance is 1. */
bool chance_is_certain(const mpq_t chance);

double chance_as_double(chance_type chance);

/* "16.67%", "<0.01%" or ">99.99%"; "0%" and "100%" only if they are exact. */
phrase_type chance_percent(chance_type chance, int decimals);

/* "0.1667", "<0.0001" or ">0.9999"; "0" and "1" only if they are exact. */
phrase_type chance_decimal(chance_type chance, int decimals);

/* "1 in 36", "about 1 in 10^778". */
phrase_type chance_one_in(chance_type chance);

/* From 0 to 1, for other programs: "0.25", "7.06e-779". */
phrase_type chance_number(chance_type chance);

/* A reduced fraction, such as "1/6" or "7/1". The caller frees it. */
char *chance_fraction(const mpz_t numerator, const mpz_t denominator);

/* A fraction as it is given, and the same in its lowest terms. */
short_fraction_type chance_short(const mpz_t part, const mpz_t whole);
short_fraction_type chance_short_reduced(const mpz_t part, const mpz_t whole);

/* A chance that is known to be a whole number of so many ways, which are few enough to be short. */
short_fraction_type chance_out_of(chance_type chance, uint64_t ways);

/* The quotient, even when both are too large for a double. */
double chance_ratio(const mpz_t numerator, const mpz_t denominator);
