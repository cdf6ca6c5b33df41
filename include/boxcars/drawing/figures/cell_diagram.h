/* The marks of a diagram, such as a tree, on a grid of cells. */
#pragma once

#include "boxcars/drawing/figures/figure.h"
#include "boxcars/drawing/grid.h"

/* Draws a mark, and returns the cells that a click on it could land in. */
area_type cell_diagram_draw(grid_type *grid, area_type plot, const mark_type *mark);
