/* From a figure's values to places in a finished geometry. */
#include "boxcars/drawing/figures/geometry.h"

#include <math.h>

bool geometry_holds(const geometry_type *geometry, const mark_type *mark) {
    return figure_tiers(geometry->figure) == 1 ||
           (mark->x >= geometry->first_slot &&
            mark->x < geometry->first_slot + geometry->slot_count);
}

double geometry_x(const geometry_type *geometry, double value) {
    const axis_type *across = &geometry->figure->across;
    area_type plot = geometry->lanes[0];
    if (across->kind == AXIS_SLOTS || across->kind == AXIS_PLACES) {
        return plot.x + (value - geometry->first_slot) * geometry->slot_width;
    }
    return plot.x +
           plot.width * (across->kind == AXIS_POWERS ? log(value) / log(across->high) : value);
}

double geometry_y(const geometry_type *geometry, int lane, double value) {
    const axis_type *up = &geometry->figure->up;
    area_type plot = geometry->lanes[lane];
    if (up->kind == AXIS_SLOTS) {
        return plot.y + value * geometry->slot_height;
    }
    int below_zero = up->is_signed ? plot.height / 2 : 0;
    return plot.y + plot.height - below_zero - (value - geometry->low) * geometry->unit;
}

area_type geometry_bar(const geometry_type *geometry, const mark_type *bar) {
    area_type area = geometry->lanes[bar->lane];
    area.x =
        (int)geometry_x(geometry, bar->x) + geometry->inset + (bar->is_narrow ? geometry->wide : 0);
    area.width = bar->is_narrow ? geometry->narrow : geometry->wide;
    return area;
}
