/* A line for each owner, with their colour, name and result, where there is no room for their dice.
 */
#pragma once

#include "boxcars/engine/watching/scene.h"
#include "boxcars/tui/canvas.h"

/* Every roll must have a label. It draws all of them, or else none. */
void roll_call_draw(area_type area, const shown_roll_type *shown_rolls, size_t count,
                    bool have_landed);
