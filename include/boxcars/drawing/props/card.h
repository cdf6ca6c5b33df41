/* A playing card at any size. Its suit is a shape, so nothing depends on its colour. */
#pragma once

#include "boxcars/drawing/props/die.h"

/* The columns that a card of this height takes. */
int card_width(int height);

/* Draws a card face up, in the middle of its place. */
void card_draw(grid_type *grid, area_type place, rolled_die_type card, bool is_dimmed);

/* Draws its back. `share` is how much of its width shows, as it is turned over. */
void card_draw_back(grid_type *grid, area_type place, double share);
