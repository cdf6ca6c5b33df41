/* The chance that each horse wins.
 *
 * Let the rolls come at random times. Each horse then moves by itself, at a rate w that is its
 * weight, and by time t it has made k steps with chance exp(-wt) (wt)^k / k!. A horse wins if it
 * makes step L while all the others have made fewer. That is the integral of exp(-Wt), where W is
 * all the weights together, times (w^L) t^(L-1), times a polynomial for each of the others: the
 * sum of (wt)^k / k! for k below L. Factors that every horse shares are left out.
 *
 * The polynomials are never multiplied out. `worths[n]` is what a term in t^n adds to the integral,
 * and taking in one polynomial turns that list into a shorter one. */
#include "boxcars/experiments/race/race.h"
#include "boxcars/support/memory.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

/* Every number is whole, so with enough bits nothing is rounded. Nothing is ever subtracted, so
 * with fewer the error stays in the last digits. */
enum { MOST_EXACT_BITS = 6000, ROUNDED_BITS = 256 };

typedef struct {
    const weights_type *horses;
    size_t length;
    mp_bitcnt_t bits;
    mpf_t *wins;
} racing_type;

static mpf_t *make_numbers(size_t count, mp_bitcnt_t bits) {
    mpf_t *numbers = memory_allocate(count, sizeof *numbers);
    for (size_t i = 0; i < count; i++) {
        mpf_init2(numbers[i], bits);
    }
    return numbers;
}

static void free_numbers(mpf_t *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        mpf_clear(numbers[i]);
    }
    free(numbers);
}

/* How many worths it takes to deal with this many horses. */
static size_t worths_for(const racing_type *racing, size_t horses) {
    return (horses - 1) * (racing->length - 1) + 1;
}

/* Takes in one horse's polynomial, times (L-1)!, and leaves `count` worths. */
static void take_in(const racing_type *racing, size_t horse, mpf_t *worths, size_t count) {
    mpf_t weight, sum;
    mpf_init2(weight, racing->bits);
    mpf_init2(sum, racing->bits);
    mpf_set_z(weight, racing->horses->ways[horse]);
    mpf_t *factors = make_numbers(racing->length, racing->bits);
    for (size_t k = 0; k < racing->length; k++) {
        mpf_pow_ui(factors[k], weight, k);
        for (size_t above = k + 1; above < racing->length; above++) {
            mpf_mul_ui(factors[k], factors[k], above);
        }
    }
    for (size_t n = 0; n < count; n++) {
        mpf_set_ui(sum, 0);
        for (size_t k = 0; k < racing->length; k++) {
            mpf_mul(weight, factors[k], worths[n + k]);
            mpf_add(sum, sum, weight);
        }
        mpf_set(worths[n], sum);
    }
    free_numbers(factors, racing->length);
    mpf_clears(weight, sum, NULL);
}

/* The worths have taken in every horse but these. Each half takes in the other. */
static void settle(const racing_type *racing, size_t first, size_t count, mpf_t *worths) {
    if (count == 1) {
        mpf_set_z(racing->wins[first], racing->horses->ways[first]);
        mpf_pow_ui(racing->wins[first], racing->wins[first], racing->length);
        mpf_mul(racing->wins[first], racing->wins[first], worths[0]);
        return;
    }
    size_t starts[] = {first, first + count / 2};
    size_t counts[] = {count / 2, count - count / 2};
    for (int half = 0; half < 2; half++) {
        mpf_t *own = make_numbers(worths_for(racing, count), racing->bits);
        for (size_t n = 0; n < worths_for(racing, count); n++) {
            mpf_set(own[n], worths[n]);
        }
        int other = 1 - half;
        for (size_t i = 0; i < counts[other]; i++) {
            take_in(racing, starts[other] + i, own, worths_for(racing, count - 1 - i));
        }
        settle(racing, starts[half], counts[half], own);
        free_numbers(own, worths_for(racing, count));
    }
}

/* The integral of t^(L-1+n) exp(-Wt) is (L-1+n)! / W^(L+n). */
static mpf_t *integrals(const racing_type *racing, const mpz_t all) {
    size_t count = worths_for(racing, racing->horses->length);
    mpf_t *worths = make_numbers(count, racing->bits);
    mpf_t factorial;
    mpf_init2(factorial, racing->bits);
    mpf_set_ui(factorial, 1);
    for (size_t n = 0; n < count; n++) {
        mpf_set_z(worths[n], all);
        mpf_pow_ui(worths[n], worths[n], count - 1 - n);
        mpf_mul(worths[n], worths[n], factorial);
        mpf_mul_ui(factorial, factorial, racing->length + n);
    }
    mpf_clear(factorial);
    return worths;
}

/* A race takes at most R rolls. No term of a worth has more than R factors that are at most W or
 * R, and for each other horse an (L-1)! and a sum of L terms. */
static double bits_needed(const racing_type *racing, const mpz_t all) {
    double others = (double)racing->horses->length - 1;
    double length = (double)racing->length;
    double rolls = length + others * (length - 1);
    return rolls * fmax((double)mpz_sizeinbase(all, 2), log2(rolls)) +
           others * length * log2(length) + 2 * GMP_NUMB_BITS;
}

/* Rounded numbers are scaled down first, to spare them a long tail of zeros. */
static void hand_over(const racing_type *racing, bool is_exact, mpz_t *wins) {
    const weights_type *horses = racing->horses;
    long least = LONG_MAX;
    for (size_t horse = 0; horse < horses->length; horse++) {
        long exponent = 0;
        mpf_get_d_2exp(&exponent, racing->wins[horse]);
        least = SMALLER(least, exponent);
    }
    for (size_t horse = 0; horse < horses->length; horse++) {
        mpf_div_2exp(racing->wins[horse], racing->wins[horse],
                     is_exact ? 0 : (mp_bitcnt_t)LARGER(least - ROUNDED_BITS, 0));
        mpz_set_f(wins[horse], racing->wins[horse]);
        /* Rounding must not part horses that are equally fast. */
        for (size_t other = 0; other < horse; other++) {
            if (mpz_cmp(horses->ways[other], horses->ways[horse]) == 0) {
                mpz_set(wins[horse], wins[other]);
            }
        }
    }
}

bool race_odds_are_even(const weights_type *horses) {
    size_t horse = 1;
    while (horse < horses->length && mpz_cmp(horses->ways[horse], horses->ways[0]) == 0) {
        horse++;
    }
    return horse == horses->length;
}

bool race_odds_calculate(const weights_type *horses, int length, mpz_t *wins) {
    racing_type racing = {horses, .length = (size_t)length};
    mpz_t all;
    mpz_init(all);
    weights_sum(horses, all);
    bool is_exact = bits_needed(&racing, all) <= MOST_EXACT_BITS;
    racing.bits = is_exact ? (mp_bitcnt_t)bits_needed(&racing, all) : ROUNDED_BITS;
    racing.wins = make_numbers(horses->length, racing.bits);
    mpf_t *worths = integrals(&racing, all);
    settle(&racing, 0, horses->length, worths);
    hand_over(&racing, is_exact, wins);
    free_numbers(worths, worths_for(&racing, horses->length));
    free_numbers(racing.wins, horses->length);
    mpz_clear(all);
    return is_exact || race_odds_are_even(horses);
}
