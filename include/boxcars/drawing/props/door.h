/* What fills a doorway: the door, or the goat or car behind it. */
#pragma once

#include "boxcars/drawing/grid.h"

typedef enum { DOOR_SHUT, DOOR_GOAT, DOOR_CAR } door_kind;

/* An open doorway says what is in it, under a picture if there is room. */
void door_draw(grid_type *grid, area_type doorway, door_kind kind, int number);
