#include "boxcars/drawing/area.h"

#include "boxcars/support/memory.h"

area_type area_cut_top(area_type *area, int height) {
    area_type part = *area;
    part.height = CLAMPED(height, 0, area->height);
    area->y += part.height;
    area->height -= part.height;
    return part;
}

area_type area_cut_bottom(area_type *area, int height) {
    area_type part = *area;
    *area = area_cut_top(&part, part.height - height);
    return part;
}

area_type area_cut_left(area_type *area, int width) {
    area_type part = *area;
    part.width = CLAMPED(width, 0, area->width);
    area->x += part.width;
    area->width -= part.width;
    return part;
}

area_type area_cut_right(area_type *area, int width) {
    area_type part = *area;
    *area = area_cut_left(&part, part.width - width);
    return part;
}

bool area_holds(area_type area, int x, int y) {
    return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

area_type area_inset(area_type area, int columns, int rows) {
    return (area_type){area.x + columns, area.y + rows, LARGER(area.width - 2 * columns, 0),
                       LARGER(area.height - 2 * rows, 0)};
}

area_type area_centre(area_type area, int width, int height) {
    width = SMALLER(width, area.width);
    height = SMALLER(height, area.height);
    return (area_type){area.x + (area.width - width) / 2, area.y + (area.height - height) / 2,
                       width, height};
}
