/* The part of geometry.h that places words and numbers. */
#pragma once

#include "boxcars/drawing/figures/axis.h"
#include "boxcars/drawing/figures/geometry.h"

/* Places the title, the legend, and the lines for the axis across. Returns what is left for the
 * plot. */
area_type geometry_text_frame(geometry_type *geometry, const figure_type *figure, room_type room);

/* The width of an axis's widest label, in characters. */
int geometry_text_widest(const axis_type *axis);

/* Places the ticks of a scale that is `length` long above zero. Returns the width of the widest
 * label. */
int geometry_text_scale(geometry_type *geometry, room_type room, scale_type scale, int length);

void geometry_text_rows(geometry_type *geometry, room_type room);
void geometry_text_across(geometry_type *geometry, room_type room);
