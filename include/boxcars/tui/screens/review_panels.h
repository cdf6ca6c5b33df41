/* Arranges and draws the screen on which a file is shown as a grid. */
#pragma once

#include "boxcars/tui/user_interface.h"

/* False if the window is so small that the grid and the chart take turns. */
bool review_panels_have_room(const user_interface_type *ui);

void review_panels_arrange(user_interface_type *ui, area_type area);
void review_panels_draw(const user_interface_type *ui, area_type area);
