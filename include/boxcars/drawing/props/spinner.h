/* A spinner: a sector for each face, as large as its chance, and a needle. */
#pragma once

#include "boxcars/core/rolling/one_roll.h"
#include "boxcars/drawing/grid.h"

/* The needle is `spin` short of resting on the die's face. A dimmed spinner is all grey. */
void spinner_draw(grid_type *grid, area_type place, rolled_die_type die, bool is_dimmed,
                  bool is_blank, double spin);
