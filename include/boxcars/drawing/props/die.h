/* One solid die at any size, at rest or in the air. */
#pragma once

#include "boxcars/core/rolling/one_roll.h"
#include "boxcars/drawing/grid.h"

/* Sizes count up from 0, which is one row high. Each large size is one row taller than the one
 * before. */
enum { DIE_FIRST_LARGE_SIZE = 4 };

/* The most rows that a small die has. Taller dice are drawn in half cells throughout. */
enum { DIE_TALLEST_SMALL = 5 };

/* The cells that a die from this term takes at rest. */
area_type die_extent(const term_type *term, int size);

/* The cells that anything with so many characters on its face takes. */
area_type die_extent_for(int characters, int size);

/* Draws a die at rest. A blank one has not been rolled, and shows a question mark. */
void die_draw(grid_type *grid, area_type place, rolled_die_type die, int style, bool is_blank);

/* How a die is moving. Zeroed, it is at rest. */
typedef struct {
    double unrest; /* 1 when it is thrown, falling to 0 */
    double spin;   /* in radians, also falling to 0 */
} flight_type;

/* Draws a die on its way to `place`, and to its face. It keeps within `bounds`. */
void die_draw_in_flight(grid_type *grid, area_type place, area_type bounds, rolled_die_type die,
                        int style, flight_type flight);
