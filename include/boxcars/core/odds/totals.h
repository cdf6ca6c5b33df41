/* Arithmetic on lists of totals, which are always in ascending order. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The first row whose total is at least this one; `length` if there is none. */
size_t totals_search(const int64_t *totals, size_t length, int64_t total);

/* For qsort, on totals or on structs that start with one. */
int totals_compare(const void *a, const void *b);

/* The total that stands for the answer to a test: 1 for Yes, and 0 for No. */
static inline int64_t totals_of_answer(bool is_yes) {
    return is_yes ? 1 : 0;
}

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
