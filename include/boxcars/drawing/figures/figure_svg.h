/* Draws a figure in SVG. */
#pragma once

#include "boxcars/drawing/figures/geometry.h"
#include "boxcars/drawing/figures/paint.h"

#include <stdio.h>

/* The room for a figure in an area that is measured in pixels. */
room_type figure_svg_room(area_type area);

/* Each mark is one element, whose class names its kind. */
void figure_svg_draw(FILE *stream, const figure_type *figure, area_type area, paint_kind paint);
