/* Draws a figure in SVG. Everything is black, white or grey, so it survives a photocopier. */
#pragma once

#include "boxcars/drawing/layout.h"

#include <stdio.h>

/* The area is in pixels. */
room_type figure_svg_room(area_type area);

/* Each mark is one element, whose class names its kind. */
void figure_svg_draw(FILE *stream, const figure_type *figure, area_type area);
