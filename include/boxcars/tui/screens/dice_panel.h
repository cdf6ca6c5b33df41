/* The dice of the run screen, with the words that go beside them. */
#pragma once

#include "boxcars/tui/user_interface.h"

/* What stands in the top of the dice's frame. */
phrase_type dice_panel_title(const user_interface_type *ui);

void dice_panel_draw(const user_interface_type *ui, area_type area);

/* The columns that doors or dates want on a small screen. Dice can do with any, and want 0. */
int dice_panel_columns_wanted(const scene_type *scene);
