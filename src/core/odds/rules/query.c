#include "boxcars/core/odds/rules/query.h"

#include "boxcars/core/notation/fraction.h"
#include "boxcars/core/odds/rules/card_gathering.h"
#include "boxcars/core/odds/totals.h"
#include "boxcars/support/memory.h"

#include <stdlib.h>
#include <string.h>

enum { LIST_BYTES = 40 };

static const double FRACTION_SECONDS = 300e-9;

/* The notes of a query. */
enum { VALUE, RUN, LAST, SIZE = RUN, FACE = RUN };

static const query_type TOTAL = {.kind = MEASURE_TOTAL};
const request_type request_total = {&TOTAL, 1};

bool request_is_total(request_type request) {
    return request.count == 1 && request.queries->kind == MEASURE_TOTAL &&
           request.queries->aspect == ASPECT_WHOLE;
}

int64_t pool_store_pack(pool_store_type *store, const members_type *members) {
    size_t before = store->lists.count;
    int64_t list = member_lists_pack(&store->lists, members);
    meter_hold(store->meter, (double)(LIST_BYTES * (store->lists.count - before)));
    meter_spend(store->meter, 100e-9 * (double)members->count);
    return list;
}

/* True if the last note is for card_gathering.h. */
static bool gathers_cards(const query_type *query) {
    return query->aspect != ASPECT_WHOLE && query_needs_ascending(query);
}

static size_t own_width(const query_type *query) {
    if (query->kind == MEASURE_STRAIGHT || query->kind == MEASURE_RUN) {
        return 3;
    }
    return query->kind == MEASURE_STREAK || query->kind == MEASURE_AVERAGE ||
                   query->kind == MEASURE_COMMONEST
               ? 2
               : 1;
}

size_t query_width(const query_type *query) {
    return own_width(query) + (gathers_cards(query) ? 1 : 0);
}

bool query_needs_order(const query_type *query) {
    return measure_needs_order(query->kind);
}

bool query_needs_ascending(const query_type *query) {
    if (query->kind == MEASURE_HIGHEST || query->kind == MEASURE_LOWEST) {
        return query->argument != 1;
    }
    return !query_needs_order(query) && query->kind != MEASURE_TOTAL &&
           query->kind != MEASURE_COUNT && query->kind != MEASURE_AVERAGE &&
           query->kind != MEASURE_SIZE;
}

bool query_can_descend(const query_type *query) {
    return query->kind != MEASURE_SORTED && (query->kind != MEASURE_LOWEST || query->argument == 1);
}

bool query_is_settled_downwards(const query_type *query, const int64_t *notes) {
    if (query->kind == MEASURE_HIGHEST) {
        return notes[VALUE] != MISSING;
    }
    return query->cap > 0 && notes[VALUE] == query->cap;
}

bool query_matches(const query_type *query, int64_t value, pool_store_type *store) {
    if (!query->has_set) {
        return condition_holds((condition_type){query->relation, query->argument}, value);
    }
    members_type *ends = &store->ends;
    ends->count = 0;
    member_lists_unpack(&store->lists, query->argument, ends);
    meter_spend(store->meter, 10e-9 * (double)ends->count);
    bool is_in = false;
    for (size_t i = 0; i < ends->count; i += 2) {
        is_in = is_in || (value >= ends->values[i] && value <= ends->values[i + 1]);
    }
    return condition_holds((condition_type){query->relation, 1}, totals_of_answer(is_in));
}

bool query_treats_alike(const query_type *query, int64_t face, int64_t other,
                        pool_store_type *store) {
    if (query->kind == MEASURE_COUNT) {
        return query_matches(query, cards_look_at(face, query->aspect), store) ==
               query_matches(query, cards_look_at(other, query->aspect), store);
    }
    if (query->aspect != ASPECT_WHOLE) {
        return false;
    }
    return query->kind == MEASURE_SIZE || query->kind == MEASURE_ALIKE ||
           query->kind == MEASURE_SETS || query->kind == MEASURE_DIFFERENT;
}

void query_start(const query_type *query, int64_t *notes) {
    memset(notes, 0, query_width(query) * sizeof *notes);
    notes[VALUE] = measure_picks_member(query->kind) ? MISSING : 0;
}

int64_t query_add(const query_type *query, int64_t one, int64_t other) {
    int64_t sum = 0;
    bool adds_fractions =
        query->has_fractions && query->kind != MEASURE_COUNT && query->kind != MEASURE_SIZE;
    if (one == MISSING || other == MISSING ||
        (adds_fractions ? !fraction_add(one, other, &sum)
                        : __builtin_add_overflow(one, other, &sum))) {
        return MISSING;
    }
    return query->cap > 0 ? SMALLER(sum, query->cap) : sum;
}

/* MISSING if the total grows too large. */
static int64_t with_more(const query_type *query, int64_t total, const arrival_type *arrival,
                         meter_type *meter) {
    int64_t more = 0;
    if (arrival->times == 0) { /* the face may be another pool's, and of another kind */
        return total;
    }
    if (!query->has_fractions) {
        return __builtin_mul_overflow(arrival->value, arrival->times, &more)
                   ? MISSING
                   : query_add(query, total, more);
    }
    meter_spend(meter, FRACTION_SECONDS);
    bool fits = fraction_pack((fraction_type){arrival->times, 1}, &more) &&
                fraction_multiply(arrival->value, more, &more);
    return fits ? query_add(query, total, more) : MISSING;
}

/* True if the member that the query asks for is one of those that are arriving. */
static bool is_picked(const query_type *query, int64_t held, const arrival_type *arrival) {
    if (arrival->order == ARRIVING_DOWNWARDS && query->kind == MEASURE_LOWEST) {
        return arrival->times > 0;
    }
    if (query->kind != MEASURE_NTH && arrival->order == ARRIVING_AS_ROLLED) {
        return held == MISSING ||
               (query->kind == MEASURE_HIGHEST ? arrival->value > held : arrival->value < held);
    }
    if (query->argument < 1) {
        return false;
    }
    bool is_from_end = query->kind == MEASURE_HIGHEST && arrival->order == ARRIVING_UPWARDS;
    int64_t place = is_from_end ? arrival->size - query->argument : query->argument - 1;
    return place >= arrival->position && place < arrival->position + arrival->times;
}

/* The length of the straight that ends with the members that are arriving. */
static int64_t straight_with(const int64_t *notes, const arrival_type *arrival) {
    if (arrival->times == 0) {
        return 0;
    }
    bool is_upwards = arrival->order == ARRIVING_UPWARDS;
    uint64_t gap = is_upwards ? totals_distance(notes[LAST], arrival->value)
                              : totals_distance(arrival->value, notes[LAST]);
    return gap == 1 ? notes[RUN] + 1 : 1;
}

/* A run that can no longer matter is forgotten, so that more rows are equal. */
static void extend_run(const query_type *query, int64_t *notes, int64_t run) {
    notes[VALUE] = LARGER(notes[VALUE], run);
    notes[RUN] = query->cap > 0 && notes[VALUE] >= query->cap ? 0 : run;
}

/* Of equal sets, the highest counts. */
static void note_commonest(int64_t *notes, const arrival_type *arrival) {
    bool wins_tie = arrival->value > notes[FACE] && arrival->times > 0;
    if (arrival->times > notes[VALUE] || (wins_tie && arrival->times == notes[VALUE])) {
        notes[VALUE] = arrival->times;
        notes[FACE] = arrival->value;
    }
}

static void take_members(const query_type *query, int64_t *notes, const arrival_type *arrival,
                         pool_store_type *store) {
    int64_t times = arrival->times;
    size_t lists = store->lists.count;
    switch (query->kind) {
    case MEASURE_AVERAGE:
        notes[SIZE] += times;
        notes[VALUE] = with_more(query, notes[VALUE], arrival, store->meter);
        break;
    case MEASURE_TOTAL:
        notes[VALUE] = with_more(query, notes[VALUE], arrival, store->meter);
        break;
    case MEASURE_COUNT:
    case MEASURE_HAS:
    case MEASURE_AMONG:
        notes[VALUE] += query_matches(query, arrival->value, store) ? times : 0;
        break;
    case MEASURE_HIGHEST:
    case MEASURE_LOWEST:
    case MEASURE_NTH:
        notes[VALUE] = is_picked(query, notes[VALUE], arrival) ? arrival->value : notes[VALUE];
        break;
    case MEASURE_SIZE:
        notes[VALUE] += times;
        break;
    case MEASURE_COMMONEST:
        note_commonest(notes, arrival);
        break;
    case MEASURE_ALIKE:
        notes[VALUE] = LARGER(notes[VALUE], times);
        break;
    case MEASURE_SETS:
        if (times > 0 && times == query->argument) {
            notes[VALUE]++;
        }
        break;
    case MEASURE_DIFFERENT:
        if (times > 0) {
            notes[VALUE]++;
        }
        break;
    case MEASURE_STRAIGHT:
        extend_run(query, notes, straight_with(notes, arrival));
        notes[LAST] = notes[RUN] > 0 ? arrival->value : 0;
        break;
    case MEASURE_STREAK:
        extend_run(query, notes,
                   query_matches(query, arrival->value, store) ? notes[RUN] + times : 0);
        break;
    case MEASURE_RUN:
        extend_run(query, notes, (arrival->value == notes[LAST] ? notes[RUN] : 0) + times);
        notes[LAST] = notes[RUN] > 0 ? arrival->value : 0;
        break;
    case MEASURE_SORTED:
    case MEASURE_ORDERED:
        notes[VALUE] = member_lists_append(&store->lists, notes[VALUE], arrival->value, times);
        meter_hold(store->meter, (double)(LIST_BYTES * (store->lists.count - lists)));
        meter_spend(store->meter, 250e-9);
        break;
    }
    notes[VALUE] = query->cap > 0 ? SMALLER(notes[VALUE], query->cap) : notes[VALUE];
}

void query_take(const query_type *query, int64_t *notes, const arrival_type *arrival,
                pool_store_type *store) {
    arrival_type seen = *arrival;
    if (gathers_cards(query)) {
        seen = card_gathering_add(&notes[own_width(query)], query->aspect, seen);
    } else if (query->aspect != ASPECT_WHOLE) {
        seen.value = cards_look_at(seen.value, query->aspect);
    }
    take_members(query, notes, &seen, store);
}

static int64_t average_of(const query_type *query, int64_t total, int64_t size) {
    int64_t average = MISSING;
    if (size > 0 && total != MISSING && !query->has_fractions) {
        fraction_pack((fraction_type){total, size}, &average);
    } else if (size > 0 && total != MISSING && fraction_pack((fraction_type){size, 1}, &size)) {
        fraction_divide(total, size, &average);
    }
    return average;
}

int64_t query_finish(const query_type *query, const int64_t *notes, pool_store_type *store) {
    int64_t last_notes[QUERY_MOST_NOTES];
    if (gathers_cards(query)) {
        notes = memcpy(last_notes, notes, query_width(query) * sizeof *notes);
        for (int64_t *waiting = &last_notes[own_width(query)]; *waiting != 0;) {
            arrival_type cards = card_gathering_take(waiting, query->aspect);
            take_members(query, last_notes, &cards, store);
        }
    }
    if (query->kind == MEASURE_COMMONEST) {
        return member_lists_append(&store->lists, 0, notes[FACE], notes[VALUE]);
    }
    return query->kind == MEASURE_AVERAGE ? average_of(query, notes[VALUE], notes[SIZE])
                                          : notes[VALUE];
}

int64_t query_answer(const query_type *query, const members_type *members, pool_store_type *store) {
    bool is_sorted = query_needs_ascending(query);
    arrival_type arrival = {.size = (int64_t)members->count,
                            .order = is_sorted ? ARRIVING_UPWARDS : ARRIVING_AS_ROLLED};
    members_type sorted = is_sorted ? members_sorted_copy(members) : (members_type){0};
    const int64_t *values = is_sorted ? sorted.values : members->values;
    int64_t notes[QUERY_MOST_NOTES] = {0};
    query_start(query, notes);
    for (; arrival.position < arrival.size; arrival.position += arrival.times) {
        arrival.value = values[arrival.position];
        arrival.times = 1;
        while (arrival.position + arrival.times < arrival.size &&
               values[arrival.position + arrival.times] == arrival.value) {
            arrival.times++;
        }
        query_take(query, notes, &arrival, store);
    }
    double member_seconds = is_sorted ? 125e-9 : 20e-9;
    meter_spend(store->meter, 125e-9 + member_seconds * (double)arrival.size);
    free(sorted.values);
    return query_finish(query, notes, store);
}

/* Removes the first of the lowest, or the last of the highest. */
static void drop_one(members_type *members, bool is_highest) {
    int64_t *values = members->values;
    size_t found = 0;
    for (size_t i = 1; i < members->count; i++) {
        bool is_further = is_highest ? values[i] >= values[found] : values[i] < values[found];
        if (is_further) {
            found = i;
        }
    }
    members->count--;
    memmove(values + found, values + found + 1, (members->count - found) * sizeof *values);
}

void query_drop_members(members_type *members, size_t lowest, size_t highest, meter_type *meter) {
    meter_spend(meter, 2.5e-9 * (double)((lowest + highest) * members->count));
    for (size_t i = 0; i < lowest + highest && members->count > 0; i++) {
        drop_one(members, i >= lowest);
    }
}
