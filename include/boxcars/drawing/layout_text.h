/* The part of layout.h that places words and numbers. */
#pragma once

#include "boxcars/drawing/axis.h"
#include "boxcars/drawing/layout.h"

/* The title, the legend, and the lines for the axis across. Returns what is left for the plot. */
area_type layout_text_frame(figure_layout_type *layout, const figure_type *figure, room_type room);

/* In characters. */
int layout_text_widest(const axis_type *axis);

/* The ticks of a scale that is `length` long above zero. Returns the width of the widest label. */
int layout_text_scale(figure_layout_type *layout, room_type room, scale_type scale, int length);

void layout_text_rows(figure_layout_type *layout, room_type room);
void layout_text_across(figure_layout_type *layout, room_type room);
