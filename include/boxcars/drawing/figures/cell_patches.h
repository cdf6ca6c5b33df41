/* The patches of a shaded grid, on a grid of cells. With enough colours a shade is the paper under
 * the text, and otherwise it is a sign after the text. */
#pragma once

#include "boxcars/drawing/figures/figure.h"
#include "boxcars/drawing/grid.h"

/* Draws a patch, and returns the cells that a click on it could land in. */
area_type cell_patches_draw(grid_type *grid, area_type plot, const mark_type *mark);

/* The character that stands for a patch in a legend. */
wchar_t cell_patches_sample(const grid_type *grid, const mark_type *key);
