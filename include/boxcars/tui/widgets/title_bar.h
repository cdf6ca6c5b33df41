/* The top line of every screen: a tab for each experiment, and the user's name. */
#pragma once

#include "boxcars/tui/canvas.h"

/* `current` is a place in the menu, or -1. The name may be NULL. */
void title_bar_draw(area_type line, const menu_type *menu, int current, const char *name);
