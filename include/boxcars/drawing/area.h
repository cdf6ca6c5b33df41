/* A rectangle of cells, and ways to divide it up. */
#pragma once

#include <stdbool.h>

typedef struct {
    int x;
    int y;
    int width;
    int height;
} area_type;

/* Each of these four cuts a part off an area, no larger than what is left, and returns the part. */
area_type area_cut_top(area_type *area, int height);
area_type area_cut_bottom(area_type *area, int height);
area_type area_cut_left(area_type *area, int width);
area_type area_cut_right(area_type *area, int width);

bool area_holds(area_type area, int x, int y);

area_type area_inset(area_type area, int columns, int rows);

/* The middle of an area, no larger than `width` by `height`. */
area_type area_centre(area_type area, int width, int height);
