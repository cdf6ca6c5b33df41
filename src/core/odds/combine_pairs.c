#include "boxcars/core/odds/combine.h"

#include "boxcars/support/memory.h"

#include <stdlib.h>
#include <string.h>

/* The distinct totals found so far, with a hash table from each to its row. */
typedef struct {
    int64_t *totals;
    size_t length;
    uint32_t *slots; /* a row plus one, or 0 where free */
    int slot_bits;
} total_set_type;

static uint32_t *find_slot(const total_set_type *set, int64_t total) {
    size_t mask = ((size_t)1 << set->slot_bits) - 1;
    size_t slot = (size_t)((uint64_t)total * UINT64_C(0x9E3779B97F4A7C15) >> (64 - set->slot_bits));
    while (set->slots[slot] != 0 && set->totals[set->slots[slot] - 1] != total) {
        slot = (slot + 1) & mask;
    }
    return &set->slots[slot];
}

static void rebuild(total_set_type *set, int slot_bits) {
    free(set->slots);
    set->slot_bits = slot_bits;
    set->slots = memory_allocate((size_t)1 << slot_bits, sizeof(uint32_t));
    set->totals = memory_resize(set->totals, (size_t)1 << (slot_bits - 1), sizeof(int64_t));
    for (size_t row = 0; row < set->length; row++) {
        *find_slot(set, set->totals[row]) = (uint32_t)row + 1;
    }
}

static void insert(total_set_type *set, int64_t total) {
    uint32_t *slot = find_slot(set, total);
    if (*slot == 0) {
        set->totals[set->length++] = total;
        *slot = (uint32_t)set->length;
        if (set->length == (size_t)1 << (set->slot_bits - 1)) {
            rebuild(set, set->slot_bits + 1);
        }
    }
}

bool combine_pairs(weights_type *result, const operation_type *operation, const weights_type *a,
                   const weights_type *b, meter_type *meter) {
    total_set_type set = {0};
    rebuild(&set, 4);
    size_t steps = 3 * a->length; /* the second pass takes about twice as long as the first */
    /* The totals alone come first, so that too many are refused before any weight is stored. */
    for (size_t i = 0; i < a->length && meter_is_going(meter); i++) {
        for (size_t j = 0; j < b->length && set.length <= METER_MOST_ROWS; j++) {
            int64_t total = 0;
            operation->apply(a->totals[i], b->totals[j], &total);
            insert(&set, total);
        }
        meter_allows_rows(meter, set.length);
        meter_advance(meter, (double)b->length * cost_lookup_seconds((double)set.length), i, steps);
    }
    if (meter_is_going(meter)) {
        qsort(set.totals, set.length, sizeof(int64_t), totals_compare);
        rebuild(&set, set.slot_bits);
        weights_lay_out(result, 0, 0, set.length);
        memcpy(result->totals, set.totals, set.length * sizeof(int64_t));
    }
    double lookup = cost_lookup_seconds((double)set.length);
    for (size_t i = 0; i < a->length && meter_is_going(meter); i++) {
        double price = lookup + cost_row_seconds(b, a->ways[i]);
        for (size_t j = 0; j < b->length && meter_advance(meter, price, a->length + 2 * i, steps);
             j++) {
            int64_t total = 0;
            operation->apply(a->totals[i], b->totals[j], &total);
            mpz_addmul(result->ways[*find_slot(&set, total) - 1], a->ways[i], b->ways[j]);
        }
    }
    free(set.totals);
    free(set.slots);
    return meter_is_going(meter);
}
