/* The run screen while its view is a what-if. The cells are then the work in hand, and the one run
 * that they belong to stands still. */
#pragma once

#include "boxcars/tui/screen.h"

/* Keeps the cells going, unless they are paused. Returns how long the loop may sleep. */
double run_cells_tick(user_interface_type *ui);

/* The contexts that say how far the cells have got. None once they are done. */
where_type run_cells_where(const open_experiment_type *opened);

/* True if the action is dealt with. */
bool run_cells_handle(user_interface_type *ui, action_type action);

/* Stops the work that nobody is there to see: the cells of a what-if that is not on show, and a
 * change to a run that has been left. */
void run_cells_stop_unseen(user_interface_type *ui);

/* Gets a what-if ready to be saved: whole, or if it is paused, at rest. Esc can cut that short. */
void run_cells_settle(open_experiment_type *opened);
