/* A step of a go whose pools are acted out: its dice and tiles, its bags, and what it comes to. */
#pragma once

#include "boxcars/drawing/props/die.h"
#include "boxcars/engine/watching/scene.h"

/* Only the dice that the step throws are ever in flight. */
void tableau_view_draw(area_type area, const acting_type *acting, flight_type flight);
