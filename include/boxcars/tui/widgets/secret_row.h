/* Secret dice on a screen: what hides them, and the result that has come out. */
#pragma once

#include "boxcars/drawing/props/die.h"
#include "boxcars/engine/watching/scene.h"

/* Takes the place of dice_row_draw, for a scene that is secret. */
void secret_row_draw(area_type area, const shown_roll_type *shown_rolls, size_t count,
                     flight_type flight);
