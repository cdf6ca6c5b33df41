/* Draws the run screen, as run_arrangement.h has arranged it. */
#pragma once

#include "boxcars/tui/user_interface.h"

void run_panels_draw(const user_interface_type *ui, area_type area);
