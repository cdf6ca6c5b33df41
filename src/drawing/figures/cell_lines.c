#include "boxcars/drawing/figures/cell_lines.h"

#include "boxcars/support/memory.h"

#include <math.h>

enum { BRAILLE = 0x2800, LAST_BRAILLE = 0x28FF, DOTS_ACROSS = 2, DOTS_DOWN = 4 };

static wchar_t stand_in(const mark_type *mark, const grid_cell_type *cell) {
    if (mark->kind == MARK_BAND || mark->is_faded) {
        return L'.';
    }
    if (mark->is_narrow) {
        return L'-';
    }
    return cell->characters[0] == L'-' || cell->characters[0] == L'+' ? L'+' : L'*';
}

static bool is_dotted(const grid_type *grid, const mark_type *mark) {
    return mark->kind == MARK_BAND || (mark->is_faded && !grid_has_colour(grid));
}

/* Dots are counted from the corner of the plot. */
static void put_dot(grid_type *grid, area_type plot, const mark_type *mark, int x, int y) {
    static const wchar_t bits[DOTS_DOWN][DOTS_ACROSS] = {{1, 8}, {2, 16}, {4, 32}, {64, 128}};
    int column = x / DOTS_ACROSS;
    grid_cell_type *cell = y < 0 ? NULL : grid_at(grid, plot, column, y / DOTS_DOWN);
    if (cell == NULL || (is_dotted(grid, mark) && x % 2 != 0)) {
        return;
    }
    int below = cell->ink;
    bool takes_turns = below == STYLE_ODDS || below == STYLE_STRONG;
    bool has_dots = cell->characters[0] >= BRAILLE && cell->characters[0] <= LAST_BRAILLE;
    /* A cell has one colour, which would make a faint line part of the one that crosses it. */
    has_dots = has_dots && (mark->is_faded || below != STYLE_FADED);
    wchar_t dots =
        (has_dots ? cell->characters[0] : BRAILLE) | bits[y % DOTS_DOWN][x % DOTS_ACROSS];
    grid_put(grid, plot, column, y / DOTS_DOWN,
             takes_turns && (plot.width - column) % 3 == 0 ? below : mark->style,
             grid->is_ascii ? stand_in(mark, cell) : dots);
}

static point_type dot_of(const geometry_type *geometry, const mark_type *mark, size_t index) {
    area_type plot = geometry->lanes[mark->lane];
    point_type point = mark->points[index];
    double x = (geometry_x(geometry, point.x) - plot.x) * DOTS_ACROSS;
    double y = (geometry_y(geometry, mark->lane, point.y) - plot.y) * DOTS_DOWN;
    if (geometry->figure->across.kind == AXIS_PLACES) {
        y += 1e-7; /* a line that is just on a tick goes in the row under it, as a point does */
    }
    return (point_type){fmin(x, plot.width * DOTS_ACROSS - 0.01),
                        CLAMPED(y, -1e3, plot.height * DOTS_DOWN - 0.01)};
}

static void draw_segment(grid_type *grid, const geometry_type *geometry, const mark_type *mark,
                         point_type from, point_type to) {
    area_type plot = geometry->lanes[mark->lane];
    /* Without colour, thickness tells the lines apart, unless they are curves with tags. */
    bool needs_telling = !grid_has_colour(grid) && geometry->figure->across.kind != AXIS_PLACES;
    bool is_thick = mark->kind == MARK_LINE && !mark->is_narrow && !grid->is_ascii &&
                    (mark->is_bold || needs_telling);
    double reach = is_thick ? 0.5 : 0;
    int steps = (int)ceil(fmax(fabs(to.x - from.x), fabs(to.y - from.y))) + 1;
    for (int step = 0; step <= steps; step++) {
        int x = (int)(from.x + (to.x - from.x) * step / steps);
        double y = from.y + (to.y - from.y) * step / steps;
        double top = y - reach;
        if (mark->is_bold) {
            /* It keeps to the cell that a point of the same value would be in. */
            double cell_top = floor(y / DOTS_DOWN + 1e-6) * DOTS_DOWN;
            top = CLAMPED(top, cell_top, cell_top + DOTS_DOWN - 2 * reach - 0.01);
        }
        put_dot(grid, plot, mark, x, (int)floor(top));
        put_dot(grid, plot, mark, x, (int)floor(mark->is_bold ? top + 2 * reach : y + reach));
    }
}

void cell_lines_draw(grid_type *grid, const geometry_type *geometry, const mark_type *mark) {
    area_type plot = geometry->lanes[mark->lane];
    for (size_t i = 0; i < mark->point_count; i++) {
        bool turns_back = mark->kind == MARK_BAND && i == mark->point_count / 2;
        size_t from = i == 0 || turns_back ? i : i - 1;
        draw_segment(grid, geometry, mark, dot_of(geometry, mark, from), dot_of(geometry, mark, i));
    }
    for (size_t i = 0; i < mark->point_count && mark->kind == MARK_LINE; i++) {
        point_type dot = dot_of(geometry, mark, i);
        if (dot.y < 0) {
            grid_put(grid, plot, (int)dot.x / DOTS_ACROSS, 0, mark->style, L'▲');
        }
    }
}
