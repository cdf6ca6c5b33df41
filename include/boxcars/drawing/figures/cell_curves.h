/* The marks that go with curves, on a grid of cells: points, stems and spans. */
#pragma once

#include "boxcars/drawing/figures/geometry.h"
#include "boxcars/drawing/grid.h"

/* The character for a point that has no text. */
wchar_t cell_curves_dot(const mark_type *point);

void cell_curves_draw(grid_type *grid, const geometry_type *geometry, const mark_type *mark);

/* Names the ribbon, and lets a click in any column pick the slot that is there. */
void cell_curves_finish(grid_type *grid, const geometry_type *geometry);
