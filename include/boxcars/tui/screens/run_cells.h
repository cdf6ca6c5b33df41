/* The run screen while its view is a what-if. The cells are then the work in hand, and the one run
 * that they belong to stands still. */
#pragma once

#include "boxcars/tui/screen.h"

/* Keeps the cells going, unless they are paused. Returns how long the loop may sleep. */
double run_cells_tick(user_interface_type *ui);

/* Stops the cells of every run whose what-if is not on show. */
void run_cells_stop_unseen(user_interface_type *ui);
