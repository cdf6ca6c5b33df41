/* What tells several curves apart without colour: a tag on each, and a ribbon of the best. */
#pragma once

#include "boxcars/charts/curves.h"

/* `pitch` is the characters from one value to the next, and the lines that a value of 1 is high. */
void curve_tags_add(figure_type *figure, const curves_type *curves, point_type pitch);
void curve_tags_add_ribbon(figure_type *figure, const curves_type *curves, point_type pitch);
