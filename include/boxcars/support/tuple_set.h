/* Rows of whole numbers, all of one width. Each is kept once, and numbered in order of arrival. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A set starts zeroed, but for its width. */
typedef struct {
    size_t width;
    size_t count;
    int64_t *values;
    uint32_t *places; /* a hash table of row numbers plus one, with 0 where it is free */
    size_t place_count;
} tuple_set_type;

/* Leaves the set empty, with the same width. */
void tuple_set_free(tuple_set_type *set);

/* Returns the row's number, which is the old `count` if the row is new. */
size_t tuple_set_add(tuple_set_type *set, const int64_t *row);

bool tuple_set_find(const tuple_set_type *set, const int64_t *row, size_t *number);

/* The row with this number. The pointer is good until the next row is added. */
static inline const int64_t *tuple_set_row(const tuple_set_type *set, size_t number) {
    return set->values + number * set->width;
}
