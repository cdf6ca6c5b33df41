/* How a prop is dimmed where there is no grey. */
#pragma once

#include "boxcars/drawing/grid.h"

/* Turns whatever is neutral in the place to a light shade. Its pips and words stay. */
void shading_apply(grid_type *grid, area_type place);
