/* Draws a diagram's shapes in half cells. */
#pragma once

#include "boxcars/drawing/figures/figure.h"
#include "boxcars/drawing/grid.h"

/* A shape that can be picked makes each of its cells so. */
void cell_shapes_draw(grid_type *grid, area_type plot, const mark_type *mark);
