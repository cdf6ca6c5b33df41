#include "boxcars/support/mixed_number.h"

#include "boxcars/support/number.h"

#include <math.h>
#include <string.h>

/* A double keeps 53 bits. With 62 and one that says whether there are more, it rounds rightly. */
enum { QUOTIENT_BITS = 62 };

static const double LARGEST_WITH_DECIMALS = 1e12;

/* A big number without its sign. It must fit in 64 bits. */
static uint64_t size_of(const mpz_t big) {
    uint64_t size = 0;
    mpz_export(&size, NULL, 1, sizeof size, 0, 0, big);
    return size;
}

static double nearest_to(const mpz_t above, const mpz_t below) {
    long shift = QUOTIENT_BITS + (long)mpz_sizeinbase(below, 2) - (long)mpz_sizeinbase(above, 2);
    shift = shift > 0 ? shift : 0;
    mpz_t quotient, remainder;
    mpz_inits(quotient, remainder, NULL);
    mpz_mul_2exp(quotient, above, (mp_bitcnt_t)shift);
    mpz_tdiv_qr(quotient, remainder, quotient, below);
    uint64_t bits = size_of(quotient);
    if (mpz_sgn(remainder) != 0) {
        bits |= 1; /* the lowest bit says that there is more */
    }
    double size = scalbln((double)bits, -shift);
    mpz_clears(quotient, remainder, NULL);
    return mpz_sgn(above) < 0 ? -size : size;
}

mixed_number_type mixed_number_of(const mpz_t above, const mpz_t below) {
    mpz_t whole, rest;
    mpz_inits(whole, rest, NULL);
    mpz_tdiv_qr(whole, rest, above, below);
    uint64_t size = size_of(whole);
    mixed_number_type number = {(int64_t)(mpz_sgn(whole) < 0 ? 0 - size : size),
                                nearest_to(rest, below), nearest_to(above, below)};
    mpz_clears(whole, rest, NULL);
    return number;
}

mixed_number_type mixed_number_of_double(double value) {
    return (mixed_number_type){(int64_t)value, value - trunc(value), value};
}

double mixed_number_difference(mixed_number_type a, mixed_number_type b) {
    int64_t wholes = 0;
    if (__builtin_sub_overflow(a.whole, b.whole, &wholes)) {
        return a.nearest - b.nearest;
    }
    return (double)wholes + (a.part - b.part);
}

phrase_type mixed_number_text(mixed_number_type number, int decimals) {
    phrase_type part = number_decimal(fabs(number.part), decimals);
    uint64_t size = number.whole < 0 ? 0 - (uint64_t)number.whole : (uint64_t)number.whole;
    if (part.text[0] == '1') {
        size++; /* a part such as 0.999 has been rounded up to "1.00" */
    }
    bool is_zero = size == 0 && strpbrk(part.text, "123456789") == NULL;
    return text_phrase("%s%s%s", number.nearest < 0 && !is_zero ? "-" : "",
                       number_grouped(size).text, part.text + 1);
}

phrase_type mixed_number_exact(mixed_number_type number) {
    if (fabs(number.nearest) < LARGEST_WITH_DECIMALS) {
        return number_exact(number.nearest);
    }
    phrase_type part = number_decimal(fmin(fabs(number.part), 0.999999), 6);
    return text_phrase("%s%s", number_plain(number.whole).text, part.text + 1);
}
