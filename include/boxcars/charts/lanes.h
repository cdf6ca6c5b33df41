/* Room for more than a few lanes, one above the other. */
#pragma once

#include "boxcars/charts/charts.h"

/* The columns that a chart needs for its names beside these lanes. A few lanes need none. */
int lanes_columns_for_names(const char *const *names, size_t count);

/* Puts the names beside the lanes if there are no lines to spare for them. Call it once the figure
 * has its lanes' names and its upright axis. */
void lanes_place_names(figure_type *figure, room_type room);

/* Call it last. If a lane would have fewer lines than this, the figure says so instead. */
void lanes_require_lines(figure_type *figure, room_type room, int lines);
