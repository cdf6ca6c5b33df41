/* The keys that change a try while its run is on show. The old run stays on the screen until the
 * new one is ready. */
#pragma once

#include "boxcars/tui/screen.h"

/* True if the action is dealt with. Any other first gives a pending change a moment to arrive,
 * since it was meant for that run. */
bool run_changes_handle(user_interface_type *ui, action_type action);

/* Takes in a run that is ready. Returns true while one is still to come. */
bool run_changes_follow(user_interface_type *ui);

/* Asks for the run at these values of its tries. */
void run_changes_go_back(user_interface_type *ui, const tries_type *tries);

/* Gives the try that the key bar is to name, at its latest value. False if there is none: plain
 * dice have theirs named only once the user has shown an interest. */
bool run_changes_on_bar(const open_experiment_type *opened, try_type *named);

/* Says why this run has no number to change, and where to find one. */
void run_changes_say_why_not(user_interface_type *ui);
