/* The keys that change how a run is looked at: its view, its panel, its selection and its numbers.
 */
#pragma once

#include "boxcars/tui/screen.h"

/* Other actions do nothing. */
void run_viewing_handle(user_interface_type *ui, action_type action);

/* True if some piece of the diagram on show is still covered. */
bool run_viewing_can_uncover(const user_interface_type *ui);
