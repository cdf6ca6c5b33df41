/* For query.c. A query such as alike(suit(hand)) needs equal suits to arrive together, but cards
 * arrive rank by rank. So they wait in one more note, which starts at 0, until all have come. */
#pragma once

#include "boxcars/core/odds/rules/query.h"

/* Adds some equal cards to the note. Returns whatever has now stopped waiting, which may be
 * nothing: a rank is complete once the next one starts. */
arrival_type card_gathering_add(int64_t *note, aspect_kind aspect, arrival_type cards);

/* Takes the first of the words that still wait out of the note, which must not be 0. */
arrival_type card_gathering_take(int64_t *note, aspect_kind aspect);
