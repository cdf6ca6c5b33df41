#include "boxcars/core/odds/result_index.h"

#include "boxcars/support/memory.h"

#include <stdlib.h>

/* Stands for a list that is only the start of others. */
static const int64_t NO_TOTAL = INT64_MIN;

/* The empty pool has no list of its own, so this one member stands for it. */
static int64_t nothing = INT64_MIN;

void result_index_free(result_index_type *index) {
    tuple_set_free(&index->lists);
    free(index->totals);
    *index = (result_index_type){0};
}

void result_index_add(result_index_type *index, const members_type *result, int64_t total) {
    size_t before = index->lists.count;
    if (before == 0) {
        index->lists = member_lists_make();
    }
    int64_t list = member_lists_pack(
        &index->lists, result->count > 0 ? result : &(members_type){&nothing, .count = 1});
    index->totals = memory_grow(index->totals, &index->capacity, index->lists.count, sizeof total);
    for (size_t i = before; i < index->lists.count; i++) {
        index->totals[i] = NO_TOTAL;
    }
    index->totals[list - 1] = total;
}

bool result_index_find(const result_index_type *index, const int64_t *result, size_t count,
                       int64_t *total) {
    int64_t list = 0;
    if (index->lists.count == 0) {
        *total = result[0];
        return true;
    }
    if (!member_lists_find(&index->lists, count > 0 ? result : &nothing, LARGER(count, 1), &list)) {
        return false;
    }
    *total = index->totals[list - 1];
    return *total != NO_TOTAL;
}
