/* From a figure's values to places in a finished layout. */
#include "boxcars/drawing/layout.h"

#include <math.h>

double layout_x(const figure_layout_type *layout, double value) {
    const axis_type *across = &layout->figure->across;
    area_type plot = layout->lanes[0];
    if (across->kind == AXIS_SLOTS) {
        return plot.x + value * layout->slot_width;
    }
    return plot.x +
           plot.width * (across->kind == AXIS_POWERS ? log(value) / log(across->high) : value);
}

double layout_y(const figure_layout_type *layout, int lane, double value) {
    const axis_type *up = &layout->figure->up;
    area_type plot = layout->lanes[lane];
    if (up->kind == AXIS_SLOTS) {
        return plot.y + value * layout->slot_height;
    }
    int below_zero = up->is_signed ? plot.height / 2 : 0;
    return plot.y + plot.height - below_zero - (value - up->low) * layout->unit;
}

area_type layout_bar(const figure_layout_type *layout, const mark_type *bar) {
    area_type area = layout->lanes[bar->lane];
    area.x = (int)layout_x(layout, bar->x) + layout->inset + (bar->is_narrow ? layout->wide : 0);
    area.width = bar->is_narrow ? layout->narrow : layout->wide;
    return area;
}
