/* The marks of a figure that is itself a grid, such as face against face, on a grid of cells. */
#pragma once

#include "boxcars/drawing/figures/geometry.h"
#include "boxcars/drawing/grid.h"

/* True if every tile has room for its text. Either they all show it, or none does. */
bool cell_tiles_have_room(const geometry_type *geometry);

/* Draws a tile, and returns the cells that it covers. */
area_type cell_tiles_draw(grid_type *grid, const geometry_type *geometry, const mark_type *mark,
                          bool has_text);
