/* Totals, each with an exact whole-number weight: in how many ways it can come up. This is also a
 * polynomial, with totals for powers, and adding two rolls multiplies their polynomials. */
#pragma once

#include "boxcars/core/odds/totals.h"

#include <gmp.h>
#include <stdbool.h>

/* Starts zeroed. Emptying keeps the big numbers' memory, so reusing one is cheap. */
typedef struct {
    int64_t *totals; /* ascending */
    mpz_t *ways;
    size_t length;
    size_t capacity;
} weights_type;

void weights_free(weights_type *weights);
void weights_swap(weights_type *weights, weights_type *other);

/* Replaces the contents with `length` totals from `lowest`, `stride` apart, all of weight 0. */
void weights_lay_out(weights_type *weights, int64_t lowest, uint64_t stride, size_t length);

/* Removes the totals of weight 0, and returns how many are left. */
size_t weights_compact(weights_type *weights);

/* Adds to the weight of one total. Quickest when totals arrive in ascending order. */
void weights_add(weights_type *weights, int64_t total, const mpz_t ways);

/* Adds all of `from`, with its totals moved by `shift` and its weights multiplied by `factor`. */
void weights_merge(weights_type *weights, const weights_type *from, int64_t shift,
                   const mpz_t factor);

/* Puts totals that were filled in by hand, each once, into ascending order. */
void weights_sort(weights_type *weights);

/* Changes the sign of every total. */
void weights_negate(weights_type *weights);

/* A weight of middling length, by which a loop over them all is priced. The longest weights of dice
 * are in the middle and the shortest at the ends. There must be at least one. */
static inline mpz_srcptr weights_typical(const weights_type *weights) {
    return weights->ways[weights->length / 4];
}

void weights_sum(const weights_type *weights, mpz_t sum);

/* The logarithm of the sum of the weights, to base 2. */
double weights_sum_bits(const weights_type *weights);

/* The memory that the weights hold, spare rows included. */
size_t weights_bytes(const weights_type *weights);
