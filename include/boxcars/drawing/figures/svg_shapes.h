/* A diagram's shapes, rules and centred texts, in SVG. */
#pragma once

#include "boxcars/drawing/area.h"
#include "boxcars/drawing/figures/easel.h"

void svg_shapes_polygon(easel_type easel, area_type plot, const mark_type *mark);

/* These two take the mark's corner and size in pixels. */
void svg_shapes_rule(easel_type easel, point_type corner, point_type size);
void svg_shapes_centred_text(easel_type easel, const mark_type *mark, point_type corner,
                             point_type size);
