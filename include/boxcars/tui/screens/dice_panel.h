/* The top of the run screen: the dice, the last roll, and progress or the line for typing. */
#pragma once

#include "boxcars/tui/user_interface.h"

/* Dice on the left, words on the right. */
void dice_panel_draw(const user_interface_type *ui, area_type area);

/* The dice alone, as large as they go. */
void dice_panel_draw_dice(const user_interface_type *ui, area_type area);

/* All that matters, in one line. */
void dice_panel_draw_line(const user_interface_type *ui, area_type line);
