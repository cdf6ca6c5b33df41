/* Lines on a grid of cells, in Braille dots: two across and four down in each cell. */
#pragma once

#include "boxcars/drawing/grid.h"
#include "boxcars/drawing/layout.h"

/* A line, or the dotted edges of a band. A line adds its dots to those of a thin one that it meets,
 * and the two take turns at the colour. */
void cell_lines_draw(grid_type *grid, const figure_layout_type *layout, const mark_type *mark);
