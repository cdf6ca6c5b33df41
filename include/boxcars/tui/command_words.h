/* Where rolls or counts are typed, people also type words such as "undo", "help" and "done". */
#pragma once

#include "boxcars/tui/screen.h"

/* What Enter should do in place of taking the reply or the count, which is then erased. The action
 * is ACTION_ENTER unless what has been typed is such a word. */
action_type command_words_enter(user_interface_type *ui);

/* A word that starts with a shortcut, as "undo" does, has done its work after one letter. The next
 * letters may as well start a roll, so they act as usual, and are taken back if they turn out to
 * spell the word. True if this key is dealt with: it ended such a word, or is the Enter after it.
 */
bool command_words_take_key(user_interface_type *ui, event_type event);

/* Call this after a key has been acted on, since it may be the first of such a word. */
void command_words_note_key(user_interface_type *ui, event_type event, action_type action);
