/* Typing in a show of hands: a box for each choice, with a bar that grows beside it. */
#pragma once

#include "boxcars/engine/runs/hands.h"
#include "boxcars/engine/runs/result_counts.h"
#include "boxcars/tui/canvas.h"

typedef struct {
    hands_type hands;
    bool is_filled[HANDS_MOST_CHOICES];
    size_t cursor;
    bool is_typing; /* digits go on the end of the count, and do not replace it */
} hands_entry_type;

/* True once any box has a number, even 0. */
bool hands_entry_is_started(const hands_entry_type *entry);

/* Acts on a key or click. True if it ends the entry: Enter in the last box, or with no box
 * filled. */
bool hands_entry_handle(hands_entry_type *entry, action_type action);

/* What Enter and the other keys will do. `last` is what the end leads to, such as "roll". */
phrase_type hands_entry_hint(const hands_entry_type *entry, const char *last);

/* What the hands are shown against, once the answer is known. */
typedef struct {
    text_list_type answers;
    const result_counts_type *results; /* one for each choice, or NULL */
} hands_review_type;

/* Draws the choices, in as many columns as the area's rows make necessary. With a review there are
 * no boxes. */
void hands_entry_draw(const hands_entry_type *entry, const hands_review_type *review,
                      area_type area);
