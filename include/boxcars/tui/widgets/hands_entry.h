/* Typing in a show of hands: a box for each choice. hands_view.h draws it. */
#pragma once

#include "boxcars/engine/runs/hands.h"
#include "boxcars/tui/keys.h"

typedef struct {
    hands_type hands;
    bool is_filled[HANDS_MOST_CHOICES];
    size_t cursor;
    bool is_typing; /* digits go on the end of the count, and do not replace it */
} hands_entry_type;

/* True once any box has a number, even 0. */
bool hands_entry_is_started(const hands_entry_type *entry);

void hands_entry_move_to(hands_entry_type *entry, size_t choice);

/* Acts on a key or click. True if it ends the entry: Enter in the last box, or the key that
 * skips the rest. A box that is left empty has no hands. */
bool hands_entry_handle(hands_entry_type *entry, action_type action);

/* What Enter and the other keys will do. `last` is what the end leads to, such as "roll". */
phrase_type hands_entry_hint(const hands_entry_type *entry, const char *last);
