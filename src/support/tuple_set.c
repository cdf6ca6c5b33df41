#include "boxcars/support/tuple_set.h"

#include "boxcars/support/memory.h"

#include <stdlib.h>
#include <string.h>

enum { FEWEST_PLACES = 8 };

void tuple_set_free(tuple_set_type *set) {
    free(set->values);
    free(set->places);
    *set = (tuple_set_type){.width = set->width};
}

/* The place in the hash table that holds this row, or else the free place where it would go. */
static uint32_t *find_place(const tuple_set_type *set, const int64_t *row) {
    uint64_t hash = 0;
    for (size_t i = 0; i < set->width; i++) {
        hash = (hash ^ (uint64_t)row[i]) * UINT64_C(0x9E3779B97F4A7C15);
        hash ^= hash >> 32;
    }
    size_t mask = set->place_count - 1;
    size_t place = (size_t)hash & mask;
    while (set->places[place] != 0 &&
           memcmp(tuple_set_row(set, set->places[place] - 1), row, set->width * sizeof *row) != 0) {
        place = (place + 1) & mask;
    }
    return &set->places[place];
}

static void grow(tuple_set_type *set) {
    free(set->places);
    set->place_count = LARGER(2 * set->place_count, FEWEST_PLACES);
    set->places = memory_allocate(set->place_count, sizeof *set->places);
    set->values = memory_resize(set->values, set->place_count / 2 * set->width, sizeof(int64_t));
    for (size_t number = 0; number < set->count; number++) {
        *find_place(set, tuple_set_row(set, number)) = (uint32_t)number + 1;
    }
}

size_t tuple_set_add(tuple_set_type *set, const int64_t *row) {
    if (set->count == set->place_count / 2) {
        grow(set);
    }
    uint32_t *place = find_place(set, row);
    if (*place == 0) {
        memcpy(set->values + set->count * set->width, row, set->width * sizeof *row);
        set->count++;
        *place = (uint32_t)set->count;
    }
    return *place - 1;
}

bool tuple_set_find(const tuple_set_type *set, const int64_t *row, size_t *number) {
    uint32_t found = set->count > 0 ? *find_place(set, row) : 0;
    *number = (size_t)found - 1;
    return found > 0;
}
