/* One counter for each total, and snapshots of them for the long-run view.
 *
 * Snapshots fall at fixed numbers of rolls, evenly spaced on a log scale. So they stay few
 * however long a run goes on, and do not depend on how it was cut into steps. */
#pragma once

#include "boxcars/core/dice/counter.h"

#include <stdbool.h>
#include <stddef.h>

#define TALLY_MOST_ROLLS UINT64_C(1000000000000)

enum {
    TALLY_DECADES = 12,
    TALLY_MOST_A_DECADE = 24,
    TALLY_MOST_SNAPSHOTS = TALLY_DECADES * TALLY_MOST_A_DECADE + 1
};

typedef struct {
    size_t length;
    counter_type *counters; /* `length` of them, then one for goes that were thrown away */
    uint64_t rolls;
    uint64_t *snapshot_rolls; /* when each snapshot is due, ending with UINT64_MAX */
    counter_type *snapshots;  /* `length` counters for each snapshot */
    size_t snapshot_count;    /* how many snapshots have been taken so far */
    size_t most_bytes;        /* the size of the counters, once every snapshot has been taken */
} tally_type;

void tally_init(tally_type *tally, size_t length, bool keeps_snapshots);
void tally_free(tally_type *tally);

/* Counts one total `times` more. */
void tally_add(tally_type *tally, size_t row, uint64_t times);

/* Counts all the rolls of another tally of the same totals. */
void tally_add_all(tally_type *tally, const tally_type *other);

/* Takes back the last roll. */
void tally_remove(tally_type *tally, size_t row);

/* For bulk counting: how many rolls may go straight into the counters before tally_settle. */
uint64_t tally_room(const tally_type *tally);
void tally_settle(tally_type *tally, uint64_t rolls_added);

static inline uint64_t tally_count(const tally_type *tally, size_t row) {
    return counter_value(&tally->counters[row]);
}

uint64_t tally_count_at(const tally_type *tally, size_t snapshot, size_t row);
