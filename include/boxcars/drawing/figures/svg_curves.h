/* The marks that go with curves, in SVG: points, stems and spans. */
#pragma once

#include "boxcars/drawing/figures/easel.h"
#include "boxcars/drawing/figures/geometry.h"

/* Draws the two axes, the ribbon's name, and any lines to plot by. */
void svg_curves_frame(easel_type easel, const geometry_type *geometry);

void svg_curves_draw(easel_type easel, const geometry_type *geometry, const mark_type *mark);

/* Draws a point that has no text, with its middle at this pixel. */
void svg_curves_dot(easel_type easel, const char *class, const mark_type *point, point_type at);
