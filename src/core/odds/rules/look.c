#include "boxcars/core/odds/rules/look.h"

#include "boxcars/core/notation/average.h"
#include "boxcars/support/memory.h"

#include <stdlib.h>
#include <string.h>

enum { LIST_BYTES = 40 };

/* The notes of a look. */
enum { VALUE, RUN, LAST, SIZE = RUN };

static const look_type TOTAL = {.kind = MEASURE_TOTAL};
const request_type request_total = {&TOTAL, 1};

bool request_is_total(request_type request) {
    return request.count == 1 && request.looks->kind == MEASURE_TOTAL;
}

int64_t pool_store_pack(pool_store_type *store, const members_type *members) {
    size_t before = store->lists.count;
    int64_t list = member_lists_pack(&store->lists, members);
    budget_hold(store->budget, (double)(LIST_BYTES * (store->lists.count - before)));
    budget_spend(store->budget, 40e-9 * (double)members->count);
    return list;
}

size_t look_width(const look_type *look) {
    if (look->kind == MEASURE_STRAIGHT) {
        return 3;
    }
    return look->kind == MEASURE_STREAK || look->kind == MEASURE_AVERAGE ? 2 : 1;
}

bool look_needs_order(const look_type *look) {
    return look->kind == MEASURE_NTH || look->kind == MEASURE_STREAK ||
           look->kind == MEASURE_ORDERED;
}

bool look_needs_ascending(const look_type *look) {
    if (look->kind == MEASURE_HIGHEST || look->kind == MEASURE_LOWEST) {
        return look->argument != 1;
    }
    return !look_needs_order(look) && look->kind != MEASURE_TOTAL && look->kind != MEASURE_COUNT &&
           look->kind != MEASURE_AVERAGE;
}

static bool matches(const look_type *look, int64_t value) {
    return condition_holds((condition_type){look->relation, look->argument}, value);
}

bool look_is_blind(const look_type *look, int64_t face, int64_t other) {
    if (look->kind == MEASURE_COUNT) {
        return matches(look, face) == matches(look, other);
    }
    return look->kind == MEASURE_ALIKE || look->kind == MEASURE_SETS ||
           look->kind == MEASURE_DIFFERENT;
}

void look_start(const look_type *look, int64_t *notes) {
    memset(notes, 0, look_width(look) * sizeof *notes);
    notes[VALUE] = measure_picks_member(look->kind) ? MISSING : 0;
}

static int64_t with_more(int64_t total, const arrival_type *arrival) {
    int64_t more = 0;
    return total == MISSING || __builtin_mul_overflow(arrival->value, arrival->times, &more) ||
                   __builtin_add_overflow(total, more, &total)
               ? MISSING
               : total;
}

static bool is_picked(const look_type *look, int64_t held, const arrival_type *arrival) {
    if (look->kind != MEASURE_NTH && !arrival->is_ascending) {
        return held == MISSING ||
               (look->kind == MEASURE_HIGHEST ? arrival->value > held : arrival->value < held);
    }
    int64_t place = look->argument < 1              ? -1
                    : look->kind == MEASURE_HIGHEST ? arrival->size - look->argument
                                                    : look->argument - 1;
    return place >= arrival->position && place < arrival->position + arrival->times;
}

/* A run that can no longer matter is forgotten, so that more rows are equal. */
static void extend_run(const look_type *look, int64_t *notes, int64_t run) {
    notes[VALUE] = LARGER(notes[VALUE], run);
    notes[RUN] = look->cap > 0 && notes[VALUE] >= look->cap ? 0 : run;
}

void look_take(const look_type *look, int64_t *notes, const arrival_type *arrival,
               pool_store_type *store) {
    int64_t times = arrival->times;
    size_t lists = store->lists.count;
    switch (look->kind) {
    case MEASURE_AVERAGE:
        notes[SIZE] += times;
        notes[VALUE] = with_more(notes[VALUE], arrival);
        break;
    case MEASURE_TOTAL:
        notes[VALUE] = with_more(notes[VALUE], arrival);
        break;
    case MEASURE_COUNT:
    case MEASURE_HAS:
        notes[VALUE] += matches(look, arrival->value) ? times : 0;
        break;
    case MEASURE_HIGHEST:
    case MEASURE_LOWEST:
    case MEASURE_NTH:
        notes[VALUE] = is_picked(look, notes[VALUE], arrival) ? arrival->value : notes[VALUE];
        break;
    case MEASURE_ALIKE:
        notes[VALUE] = LARGER(notes[VALUE], times);
        break;
    case MEASURE_SETS:
        notes[VALUE] += times > 0 && times == look->argument;
        break;
    case MEASURE_DIFFERENT:
        notes[VALUE] += times > 0;
        break;
    case MEASURE_STRAIGHT:
        extend_run(look, notes,
                   times == 0 ? 0 : (notes[LAST] == arrival->value - 1 ? notes[RUN] : 0) + 1);
        notes[LAST] = notes[RUN] > 0 ? arrival->value : 0;
        break;
    case MEASURE_STREAK:
        extend_run(look, notes, matches(look, arrival->value) ? notes[RUN] + times : 0);
        break;
    case MEASURE_SORTED:
    case MEASURE_ORDERED:
        notes[VALUE] = member_lists_append(&store->lists, notes[VALUE], arrival->value, times);
        budget_hold(store->budget, (double)(LIST_BYTES * (store->lists.count - lists)));
        budget_spend(store->budget, 100e-9);
        break;
    }
    notes[VALUE] = look->cap > 0 ? SMALLER(notes[VALUE], look->cap) : notes[VALUE];
}

int64_t look_finish(const look_type *look, const int64_t *notes) {
    int64_t average = 0;
    if (look->kind != MEASURE_AVERAGE) {
        return notes[VALUE];
    }
    return notes[SIZE] > 0 && average_make(notes[VALUE], notes[SIZE], &average) ? average : MISSING;
}

static members_type sorted_copy(const members_type *members) {
    members_type copy = {0};
    for (size_t i = 0; i < members->count; i++) {
        members_add(&copy, members->values[i], 1);
    }
    members_sort(&copy);
    return copy;
}

int64_t look_at(const look_type *look, const members_type *members, pool_store_type *store) {
    arrival_type arrival = {.size = (int64_t)members->count,
                            .is_ascending = look_needs_ascending(look)};
    members_type sorted = arrival.is_ascending ? sorted_copy(members) : (members_type){0};
    const int64_t *values = arrival.is_ascending ? sorted.values : members->values;
    int64_t notes[LOOK_MOST_NOTES] = {0};
    look_start(look, notes);
    for (; arrival.position < arrival.size; arrival.position += arrival.times) {
        arrival.value = values[arrival.position];
        arrival.times = 1;
        while (arrival.position + arrival.times < arrival.size &&
               values[arrival.position + arrival.times] == arrival.value) {
            arrival.times++;
        }
        look_take(look, notes, &arrival, store);
    }
    budget_spend(store->budget,
                 50e-9 + (arrival.is_ascending ? 50e-9 : 8e-9) * (double)arrival.size);
    free(sorted.values);
    return look_finish(look, notes);
}

/* Removes the first of the lowest, or the last of the highest. */
static void drop_one(members_type *members, bool is_highest) {
    int64_t *values = members->values;
    size_t found = 0;
    for (size_t i = 1; i < members->count; i++) {
        found = (is_highest ? values[i] >= values[found] : values[i] < values[found]) ? i : found;
    }
    members->count--;
    memmove(values + found, values + found + 1, (members->count - found) * sizeof *values);
}

void look_drop(members_type *members, size_t lowest, size_t highest, budget_type *budget) {
    budget_spend(budget, 1e-9 * (double)((lowest + highest) * members->count));
    for (size_t i = 0; i < lowest + highest && members->count > 0; i++) {
        drop_one(members, i >= lowest);
    }
}
