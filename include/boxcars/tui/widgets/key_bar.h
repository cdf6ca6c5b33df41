/* The bottom line: as many of the keys that work here as fit, ending with help and quit. */
#pragma once

#include "boxcars/tui/canvas.h"

/* The area has one row or two. */
void key_bar_draw(area_type area, const keys_type *keys, where_type where);

/* The columns that one row would need to hold them all. */
int key_bar_width(const keys_type *keys, where_type where);
