/* The marks of a figure that is itself a grid, such as face against face, on a grid of cells. */
#pragma once

#include "boxcars/drawing/grid.h"
#include "boxcars/drawing/layout.h"

/* Either every tile shows its text or none does. */
bool cell_tiles_have_room(const figure_layout_type *layout);

/* Returns the cells that it covers. */
area_type cell_tiles_draw(grid_type *grid, const figure_layout_type *layout, const mark_type *mark,
                          bool has_text);
