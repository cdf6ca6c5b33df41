/* The strips along the top and bottom of every screen. */
#ifndef BOXCARS_TUI_WIDGETS_STRIPS_H
#define BOXCARS_TUI_WIDGETS_STRIPS_H

#include "boxcars/tui/canvas.h"

/* `current` is the open experiment, or -1. The name may be NULL. */
void strips_draw_tabs(area_type line, int current, const char *name);

/* As many of the keys that work here as fit, always ending with help and quit. */
void strips_draw_keys(area_type line, int where);

#endif
