/* Typing in the numbers that a class calls out, one after another. */
#pragma once

#include "boxcars/lessons/guesses.h"
#include "boxcars/tui/canvas.h"

enum { GUESS_ENTRY_LONGEST = 16 };

typedef struct {
    guesses_type guesses;
    char typed[GUESS_ENTRY_LONGEST + 1]; /* the next guess, so far */
} guess_entry_type;

/* True once anything has been typed. */
bool guess_entry_is_started(const guess_entry_type *entry);

/* Acts on a key. True if it ends the entry: Enter with nothing typed, or the key that skips. A
 * guess that is refused is named by the problem, and leaves the box empty for the next. */
bool guess_entry_handle(guess_entry_type *entry, action_type action, problem_type *problem);

/* What Enter and the other keys will do. `last` is what the end leads to, such as "roll". */
phrase_type guess_entry_hint(const guess_entry_type *entry, const char *last);

/* Draws the box, and beside it the latest guesses. */
void guess_entry_draw(const guess_entry_type *entry, area_type line);
