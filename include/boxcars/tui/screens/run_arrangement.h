/* Where everything goes on the run screen. From 80 by 24 up it shows every panel; below that, or
 * when asked, one at a time. */
#pragma once

#include "boxcars/tui/user_interface.h"

bool run_arrangement_is_one_panel(const user_interface_type *ui);

/* The panel that is, or would be, shown alone. */
panel_kind run_arrangement_panel(const user_interface_type *ui);

/* False for the chart of a view that has none. */
bool run_arrangement_has_panel(const user_interface_type *ui, panel_kind panel);

/* Builds the report and the figures for the next frame, and finds a place for each panel. */
void run_arrangement_arrange(user_interface_type *ui, area_type area);
void run_arrangement_free(run_frame_type *frame);
