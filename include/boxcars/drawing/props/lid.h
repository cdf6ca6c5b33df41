/* What keeps a secret out of sight: a closed bag, a covered spinner or a box. */
#pragma once

#include "boxcars/core/notation/term.h"
#include "boxcars/drawing/grid.h"

/* Draws the one that suits the thing, as large as fits, with a question mark on it. */
void lid_draw(grid_type *grid, area_type area, thing_kind thing);

/* Draws what has come out from under it: a counter for a bag, and otherwise a tile. */
void lid_draw_result(grid_type *grid, area_type area, thing_kind thing, const char *text,
                     int style);
