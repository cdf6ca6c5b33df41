/* The bottom line: as many of the keys that work here as fit, ending with help and quit. */
#pragma once

#include "boxcars/tui/canvas.h"

void key_bar_draw(area_type line, const keys_type *keys, where_type where);
