/* Three doors as far as their game has got, and a sentence under them. */
#pragma once

#include "boxcars/drawing/area.h"
#include "boxcars/engine/watching/scene.h"

/* The least width in which they stand side by side, with a column clear at each end. */
enum { DOORS_VIEW_NARROWEST = 20 };

void doors_view_draw(area_type area, const shown_props_type *props);
