/* Draws a figure on a grid of cells. A cell holds two colours, and only this knows how to spend
 * them. */
#pragma once

#include "boxcars/drawing/figures/geometry.h"
#include "boxcars/drawing/grid.h"

room_type figure_cells_room(area_type area);

/* The title and legend go on the area's first row, which may be the top of a frame. */
void figure_cells_draw(grid_type *grid, const figure_type *figure, area_type area);
