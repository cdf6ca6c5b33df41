#include "boxcars/core/dice/tally.h"

#include "boxcars/support/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Dice with many totals get fewer snapshots, to keep them all within about 100 MB. */
static int snapshots_per_decade(size_t length) {
    if (length <= 5000) {
        return TALLY_MOST_A_DECADE;
    }
    return length <= 100000 ? 6 : 1;
}

void tally_init(tally_type *tally, size_t length, bool keeps_snapshots) {
    int density = snapshots_per_decade(length);
    int steps = keeps_snapshots ? TALLY_DECADES * density + 1 : 0;
    *tally = (tally_type){.length = length,
                          .counters = memory_allocate_apart(length + 1, sizeof(counter_type)),
                          .snapshot_rolls = memory_allocate((size_t)steps + 1, sizeof(uint64_t))};
    size_t planned = 0;
    for (int step = 0; step < steps; step++) {
        uint64_t rolls = (uint64_t)llround(pow(10, (double)step / density));
        if (planned == 0 || rolls > tally->snapshot_rolls[planned - 1]) {
            tally->snapshot_rolls[planned++] = rolls;
        }
    }
    tally->snapshot_rolls[planned] = UINT64_MAX;
    tally->most_bytes = (planned + 1) * length * sizeof(counter_type);
}

void tally_free(tally_type *tally) {
    free(tally->counters);
    free(tally->snapshot_rolls);
    free(tally->snapshots);
    *tally = (tally_type){0};
}

uint64_t tally_room(const tally_type *tally) {
    return tally->snapshot_rolls[tally->snapshot_count] - tally->rolls;
}

void tally_settle(tally_type *tally, uint64_t rolls_added) {
    tally->rolls += rolls_added;
    if (tally_room(tally) == 0) {
        tally->snapshots = memory_resize(
            tally->snapshots, (tally->snapshot_count + 1) * tally->length, sizeof(counter_type));
        counter_type *snapshot = &tally->snapshots[tally->snapshot_count * tally->length];
        memcpy(snapshot, tally->counters, tally->length * sizeof(counter_type));
        tally->snapshot_count++;
    }
}

void tally_add(tally_type *tally, size_t row, uint64_t times) {
    while (times >= tally_room(tally)) {
        uint64_t part = tally_room(tally);
        counter_add(&tally->counters[row], part);
        tally_settle(tally, part);
        times -= part;
    }
    counter_add(&tally->counters[row], times);
    tally->rolls += times;
}

void tally_add_all(tally_type *tally, const tally_type *other) {
    for (size_t row = 0; row < other->length; row++) {
        tally_add(tally, row, tally_count(other, row));
    }
}

void tally_remove(tally_type *tally, size_t row) {
    if (tally->snapshot_count > 0 &&
        tally->snapshot_rolls[tally->snapshot_count - 1] == tally->rolls) {
        tally->snapshot_count--;
    }
    counter_decrement(&tally->counters[row]);
    tally->rolls--;
}

uint64_t tally_count_at(const tally_type *tally, size_t snapshot, size_t row) {
    return counter_value(&tally->snapshots[snapshot * tally->length + row]);
}
