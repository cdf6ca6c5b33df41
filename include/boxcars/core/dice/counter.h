/* Counts how often one thing has happened. A zeroed counter stands at 0. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t count;
} counter_type;

static inline void counter_increment(counter_type *counter) {
    counter->count++;
}

/* Takes back one increment. */
static inline void counter_decrement(counter_type *counter) {
    counter->count--;
}

static inline void counter_add(counter_type *counter, uint64_t times) {
    counter->count += times;
}

static inline uint64_t counter_value(const counter_type *counter) {
    return counter->count;
}

/* Adds each of `more` to its partner in `counters`. */
static inline void counter_merge_all(counter_type *counters, const counter_type *more,
                                     size_t length) {
    for (size_t i = 0; i < length; i++) {
        counter_add(&counters[i], counter_value(&more[i]));
    }
}

/* For the hottest loops, in place of an `if`. A processor guesses which way each `if` will go, and
 * with dice it often guesses wrong; adding 1 or 0 leaves it nothing to guess. */
static inline uint64_t counter_one_if(bool has_happened) {
    return has_happened ? 1 : 0;
}
