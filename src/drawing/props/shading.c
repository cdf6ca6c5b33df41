#include "boxcars/drawing/props/shading.h"

static bool is_body(int style) {
    return style_first_tone(style) == STYLE_NEUTRAL;
}

static void shade_cell(grid_type *grid, area_type one) {
    grid_cell_type *cell = grid_at(grid, one, 0, 0);
    const int halves[] = {cell->halves[0], cell->halves[1]};
    bool is_filled = (is_body(halves[0]) && is_body(halves[1])) ||
                     (is_body(cell->paper) && cell->characters[0] == L' ');
    if (halves[0] == STYLE_PIP || halves[1] == STYLE_PIP) {
        grid_half(grid, one, 0, 0, halves[0] == STYLE_PIP ? STYLE_PLAIN : STYLE_NONE);
        grid_half(grid, one, 0, 1, halves[1] == STYLE_PIP ? STYLE_PLAIN : STYLE_NONE);
    } else if (is_filled || is_body(halves[0]) || is_body(halves[1])) {
        grid_paint(grid, one, 0, 0, STYLE_NONE);
        grid_put(grid, one, 0, 0, STYLE_PLAIN, is_filled ? L'░' : L' ');
    } else if (is_body(cell->paper)) {
        cell->paper = STYLE_NONE;
        cell->ink = STYLE_PLAIN;
    }
}

void shading_apply(grid_type *grid, area_type place) {
    for (int i = 0; i < place.width * place.height; i++) {
        area_type one = {place.x + i % place.width, place.y + i / place.width, 1, 1};
        if (grid_at(grid, one, 0, 0) != NULL) {
            shade_cell(grid, one);
        }
    }
}
