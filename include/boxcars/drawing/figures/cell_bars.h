/* Bars on a grid of cells, to an eighth of a cell. */
#pragma once

#include "boxcars/drawing/figures/geometry.h"
#include "boxcars/drawing/grid.h"

/* A whole cell of a mark. */
wchar_t cell_bars_fill(const grid_type *grid, const mark_type *mark);

void cell_bars_upright(grid_type *grid, const geometry_type *geometry, const mark_type *bar);

/* Strips that meet are drawn from left to right. Returns the cells that are wholly its own. */
area_type cell_bars_lying(grid_type *grid, const geometry_type *geometry, const mark_type *strip);
