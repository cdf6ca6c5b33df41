/* Copies grids of cells to curses. Only the event loop's thread may call these. */
#pragma once

#include "boxcars/drawing/grid.h"

typedef struct {
    grid_type grid;
    bool has_cursor;
    int cursor_x;
    int cursor_y;
} picture_type;

area_type display_size(void);

/* Shows a picture. The window may have changed its size since the picture was drawn. */
void display_show(const picture_type *picture);

/* Covers the bottom row of the last picture, until the next. */
void display_notice(const char *notice, const char *advice);
