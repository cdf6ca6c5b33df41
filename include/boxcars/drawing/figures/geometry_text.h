/* The part of geometry.h that places words and numbers. */
#pragma once

#include "boxcars/drawing/figures/axis.h"
#include "boxcars/drawing/figures/geometry.h"

/* Places the title and the legend, and cuts their lines off the area. */
void geometry_text_heading(geometry_type *geometry, const figure_type *figure, room_type room,
                           area_type *area);

/* Places the heading, and the lines for the axis across. Returns what is left for a tier's plot. */
area_type geometry_text_frame(geometry_type *geometry, const figure_type *figure, room_type room,
                              int tier);

/* The characters and lines that hold any ordinary label of an axis. */
area_type geometry_text_label_size(const axis_type *axis);

/* Places the ticks of a scale that is `length` long above zero. Returns the width of the widest
 * label. */
int geometry_text_scale(geometry_type *geometry, room_type room, scale_type scale, int length);

void geometry_text_rows(geometry_type *geometry, room_type room);
void geometry_text_across(geometry_type *geometry, room_type room);
