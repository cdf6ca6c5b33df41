/* Bars on a grid of cells, to an eighth of a cell. */
#pragma once

#include "boxcars/drawing/figures/geometry.h"
#include "boxcars/drawing/grid.h"

/* The character that fills a whole cell of a mark. */
wchar_t cell_bars_fill(const grid_type *grid, const mark_type *mark);

void cell_bars_upright(grid_type *grid, const geometry_type *geometry, const mark_type *bar);

/* Draws a strip, and returns the cells that are wholly its own. Strips that meet must be drawn from
 * left to right. */
area_type cell_bars_lying(grid_type *grid, const geometry_type *geometry, const mark_type *strip);
