/* Turns keys, clicks and pastes into actions, and hands them to the screen that is on show. */
#pragma once

#include "boxcars/tui/screen.h"

enum { DISPATCH_FEWEST_COLUMNS = 50, DISPATCH_FEWEST_ROWS = 15 };

const screen_type *dispatch_screen(const user_interface_type *ui);

/* In a window that is too small, only quitting works. */
bool dispatch_is_cramped(const user_interface_type *ui);

/* The contexts that hold now. */
where_type dispatch_where(const user_interface_type *ui);

void dispatch_bind_keys(user_interface_type *ui);

/* Acts on what is in the event queue, or on as much of it as there is time for. */
void dispatch_input(user_interface_type *ui);

/* True if keys that were kept for a run can now be acted on. */
bool dispatch_has_typed_ahead(const user_interface_type *ui);

/* Acts on a held letter that has waited long enough. Returns the seconds that one still has to
 * wait, or 0. */
double dispatch_held_key(user_interface_type *ui);
