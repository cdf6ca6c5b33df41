/* The events that two tests make, such as "either" and "A given B", with the working of each. */
#pragma once

#include "boxcars/charts/venn.h"
#include "boxcars/views/pair_shares.h"

typedef enum {
    EVENT_A,
    EVENT_B,
    EVENT_BOTH,
    EVENT_EITHER,
    EVENT_NEITHER,
    EVENT_A_GIVEN_B,
    EVENT_B_GIVEN_A,
    EVENT_KINDS
} venn_event_kind;

typedef struct {
    const counted_rolls_type *counted;
    arena_type *memory;     /* for the numbers that are worked out */
    const char *letters[2]; /* "A" and "B", or the tests' own names if those are as short */
} venn_events_type;

/* How often an event came up, out of the goes in which what is given did. */
typedef struct {
    uint64_t count;
    uint64_t out_of;
} venn_count_type;

/* The run's two results must be tests. */
venn_events_type venn_events_of(const run_type *run, arena_type *memory);

/* "A given B" for people, and "a_given_b" for programs. */
phrase_type venn_events_name(const venn_events_type *events, venn_event_kind event);
const char *venn_events_key(venn_event_kind event);

/* Which of the two tests is given: 0 or 1; or -1, if neither is. */
int venn_events_given(venn_event_kind event);

venn_shade_kind venn_events_shade(venn_event_kind event, size_t region);
pair_share_type venn_events_region(const venn_events_type *events, size_t region);

/* VALUE_NONE if what is given can never happen. */
value_type venn_events_odds(const venn_events_type *events, venn_event_kind event);
venn_count_type venn_events_count(const venn_events_type *events, venn_event_kind event);

/* "7/36 ÷ 10/36 = 7/10", and then the answer in its lowest terms, if those are lower. The event
 * must have odds. */
phrase_type venn_events_working(const venn_events_type *events, venn_event_kind event);
