/* Totals, each with an exact whole-number weight: in how many ways it can come up. This is also a
 * polynomial, with totals for powers, and adding two rolls multiplies their polynomials. */
#ifndef BOXCARS_CORE_WEIGHTS_H
#define BOXCARS_CORE_WEIGHTS_H

#include <gmp.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { WEIGHTS_MOST_TOTALS = 1000000 };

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

/* Removes the totals of weight 0. */
void weights_compact(weights_type *weights);

/* Adds to the weight of one total. Quickest when totals arrive in ascending order. */
void weights_add(weights_type *weights, int64_t total, const mpz_t ways);

/* Adds all of `from`, with its totals moved by `shift` and its weights multiplied by `factor`. */
void weights_merge(weights_type *weights, const weights_type *from, int64_t shift,
                   const mpz_t factor);

/* Changes the sign of every total. */
void weights_negate(weights_type *weights);

void weights_sum(const weights_type *weights, mpz_t sum);

/* The first row whose total is at least this one; `length` if there is none. */
size_t totals_search(const int64_t *totals, size_t length, int64_t total);

/* The distance from one total up to another, which may not fit in an int64_t. */
static inline uint64_t totals_distance(int64_t low, int64_t high) {
    return (uint64_t)high - (uint64_t)low;
}

static inline int64_t totals_step(int64_t from, uint64_t distance) {
    return (int64_t)((uint64_t)from + distance);
}

/* The greatest common divisor; 0 and n give n. */
uint64_t totals_common_stride(uint64_t a, uint64_t b);

/* The largest step that reaches every total from the lowest; 0 if there is only one. */
uint64_t totals_stride(const int64_t *totals, size_t length);

#endif
