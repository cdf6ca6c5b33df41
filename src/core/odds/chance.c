#include "boxcars/core/odds/chance.h"

#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <float.h>
#include <math.h>

const char *const chance_numbers_names[] = {"percent", "decimal", "fraction", NULL};

static double split_ratio(const mpz_t numerator, const mpz_t denominator, long *binary_exponent) {
    long above = 0;
    long below = 0;
    double ratio = mpz_get_d_2exp(&above, numerator) / mpz_get_d_2exp(&below, denominator);
    *binary_exponent = above - below;
    return ratio;
}

double chance_ratio(const mpz_t numerator, const mpz_t denominator) {
    long binary_exponent = 0;
    double ratio = split_ratio(numerator, denominator, &binary_exponent);
    return scalbln(ratio, binary_exponent);
}

chance_type chance_between(double value) {
    return (chance_type){.value = CLAMPED(value, DBL_MIN, nextafter(1, 0))};
}

chance_type chance_all_or_nothing(bool is_certain) {
    return (chance_type){.value = is_certain ? 1 : 0};
}

chance_type chance_of(const mpz_t part, const mpz_t whole) {
    if (mpz_sgn(part) == 0 || mpz_cmp(part, whole) == 0) {
        return chance_all_or_nothing(mpz_sgn(part) != 0);
    }
    long binary_exponent = 0;
    double ratio = split_ratio(part, whole, &binary_exponent);
    if (binary_exponent > DBL_MIN_EXP) {
        return chance_between(scalbln(ratio, binary_exponent));
    }
    long double digits = log10(ratio) + (long double)binary_exponent * log10l(2);
    return (chance_type){pow(10, (double)(digits - floorl(digits))), (long)floorl(digits)};
}

chance_type chance_of_counts(uint64_t part, uint64_t whole) {
    return (chance_type){.value = whole == 0 ? 0 : (double)part / (double)whole};
}

bool chance_is_certain(const mpq_t chance) {
    return mpq_cmp_ui(chance, 1, 1) == 0;
}

double chance_as_double(chance_type chance) {
    return chance.exponent == 0 ? chance.value : 0;
}

/* A chance as a part of `whole`, which is 1 or 100. */
static phrase_type part_of(double whole, chance_type chance, int decimals) {
    /* "0.00" could be taken for something small, rounded away. */
    if (chance.value == 0 || chance_as_double(chance) == 1) {
        return text_phrase("%.0f", whole * chance.value);
    }
    double part = whole * chance_as_double(chance);
    double unit = pow(10, -decimals);
    if (part < unit * 0.999999) {
        return text_phrase("<%.*f", decimals, unit);
    }
    if (whole - part < unit * 0.999999) {
        return text_phrase(">%.*f", decimals, whole - unit);
    }
    return number_decimal(part, decimals);
}

phrase_type chance_percent(chance_type chance, int decimals) {
    return text_phrase("%s%%", part_of(100, chance, decimals).text);
}

phrase_type chance_decimal(chance_type chance, int decimals) {
    return part_of(1, chance, decimals);
}

phrase_type chance_one_in(chance_type chance) {
    double digits = -log10(chance.value) - (double)chance.exponent;
    if (digits > 12) {
        return text_phrase("about 1 in 10^%.0f", digits);
    }
    double runs = 1 / chance.value;
    return text_phrase("%s1 in %s", fabs(runs - round(runs)) < 1e-6 ? "" : "about ",
                       number_decimal(runs, 0).text);
}

phrase_type chance_number(chance_type chance) {
    return chance.exponent == 0 ? number_exact(chance.value)
                                : text_phrase("%.12ge%ld", chance.value, chance.exponent);
}

char *chance_fraction(const mpz_t numerator, const mpz_t denominator) {
    mpq_t fraction;
    mpq_init(fraction);
    mpq_set_num(fraction, numerator);
    mpq_set_den(fraction, denominator);
    mpq_canonicalize(fraction);
    char *text = NULL;
    gmp_asprintf(&text, "%Zd/%Zd", mpq_numref(fraction), mpq_denref(fraction));
    mpq_clear(fraction);
    return text;
}

short_fraction_type chance_short(const mpz_t part, const mpz_t whole) {
    if (mpz_sizeinbase(whole, 2) > CHANCE_SHORT_BITS) {
        return (short_fraction_type){0};
    }
    return (short_fraction_type){(uint64_t)mpz_get_d(part), (uint64_t)mpz_get_d(whole)};
}

/* Euclid's algorithm takes a fraction apart, and each of its steps gives a closer fraction with a
 * longer denominator. The last is the fraction itself, in its lowest terms. Stopping as soon as one
 * is too long saves thousands of steps on huge numbers. */
short_fraction_type chance_short_reduced(const mpz_t part, const mpz_t whole) {
    const double too_long = ldexp(1, CHANCE_SHORT_BITS);
    short_fraction_type before = {1, 0};
    short_fraction_type closest = {0, 1};
    mpz_t larger, smaller, quotient;
    mpz_init_set(larger, whole);
    mpz_init_set(smaller, part);
    mpz_init(quotient);
    while (mpz_sgn(smaller) > 0) {
        if (chance_ratio(larger, smaller) * (double)closest.whole >= too_long) {
            closest = (short_fraction_type){0};
            break;
        }
        mpz_tdiv_qr(quotient, larger, larger, smaller);
        mpz_swap(larger, smaller);
        uint64_t times = (uint64_t)mpz_get_d(quotient);
        short_fraction_type closer = {times * closest.part + before.part,
                                      times * closest.whole + before.whole};
        before = closest;
        closest = closer;
    }
    mpz_clears(larger, smaller, quotient, NULL);
    return closest;
}

short_fraction_type chance_out_of(chance_type chance, uint64_t ways) {
    /* A double has a dozen bits to spare, so the rounding is never in doubt. */
    return (short_fraction_type){(uint64_t)llround(chance_as_double(chance) * (double)ways), ways};
}
