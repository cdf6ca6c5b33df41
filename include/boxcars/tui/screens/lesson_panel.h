/* Under a lesson's run: its question while the dice roll, and then its answer and the class's. */
#pragma once

#include "boxcars/tui/user_interface.h"

/* The rows that it needs at this width. */
int lesson_panel_height(const user_interface_type *ui, int width);

void lesson_panel_draw(const user_interface_type *ui, area_type area);
