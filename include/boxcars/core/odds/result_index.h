/* Which total stands for each result that is not a plain number. It says nothing of their odds. */
#pragma once

#include "boxcars/core/odds/member_lists.h"

/* Zeroed, it is for results that are their own totals. */
typedef struct {
    tuple_set_type lists; /* a pool of words, ascending; or one average */
    int64_t *totals;      /* for each list but the empty one */
    size_t capacity;
} result_index_type;

void result_index_free(result_index_type *index);

void result_index_add(result_index_type *index, const members_type *result, int64_t total);

/* False for a result that has not been added. */
bool result_index_find(const result_index_type *index, const int64_t *result, size_t count,
                       int64_t *total);
