/* A patch of colour with some text in its middle, in SVG. */
#pragma once

#include "boxcars/drawing/figures/easel.h"

/* Draws a cell of a shaded grid, a span or a tag. The place and size are in pixels. */
void svg_patches_draw(easel_type easel, const mark_type *mark, point_type corner, point_type size);
