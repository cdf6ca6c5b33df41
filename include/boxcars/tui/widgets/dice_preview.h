/* Dice that have been chosen but not yet rolled, as a run will draw them. */
#pragma once

#include "boxcars/core/notation/expression.h"
#include "boxcars/tui/canvas.h"

/* Under dice that are only added up, it says which totals they can make. */
void dice_preview_draw(const expression_type *dice, area_type area);
