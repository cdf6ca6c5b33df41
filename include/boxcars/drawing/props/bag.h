/* A bag, and the counters that are still in it. */
#pragma once

#include "boxcars/core/rolling/one_roll.h"
#include "boxcars/drawing/grid.h"

/* Draws a bag as large as suits the area, with a gap for each of the counters that are `out`.
 * Returns its mouth. */
area_type bag_draw(grid_type *grid, area_type area, const term_type *term,
                   const rolled_die_type *out, size_t out_count);
