/* Lines on a grid of cells, in Braille dots: two across and four down in each cell. */
#pragma once

#include "boxcars/drawing/figures/geometry.h"
#include "boxcars/drawing/grid.h"

/* Draws a line, or the dotted edges of a band. It adds its dots to any that it meets, and takes
 * turns at the colour with the line of the odds. */
void cell_lines_draw(grid_type *grid, const geometry_type *geometry, const mark_type *mark);
