#include "boxcars/drawing/figures/cell_curves.h"

#include "boxcars/support/memory.h"

#include <math.h>

wchar_t cell_curves_dot(const mark_type *point) {
    if (point->is_selected) {
        return L'◆';
    }
    return point->is_narrow ? L'•' : L'●';
}

static int column_of(const geometry_type *geometry, double place) {
    return (int)geometry_x(geometry, place) - geometry->lanes[0].x;
}

/* A value that is just on a tick belongs to the row under it, like the top of a bar. */
static int row_of(const geometry_type *geometry, double value) {
    area_type plot = geometry->lanes[0];
    return (int)CLAMPED(geometry_y(geometry, 0, value) - plot.y + 1e-6, 0, plot.height - 1);
}

static void draw_point(grid_type *grid, const geometry_type *geometry, const mark_type *mark) {
    area_type plot = geometry->lanes[0];
    int x = column_of(geometry, mark->corner.x);
    int y = row_of(geometry, mark->corner.y);
    if (mark->text == NULL) {
        /* In ASCII a small dot would look just like a curve. */
        bool is_small_o = grid->is_ascii && mark->is_narrow;
        grid_put(grid, plot, x, y, mark->style, is_small_o ? L'o' : cell_curves_dot(mark));
        return;
    }
    bool has_paper = mark->fill != FILL_NONE;
    phrase_type text = text_phrase(has_paper ? " %s " : "%s", mark->text);
    int width = text_width(text.text);
    x = CLAMPED(x - width / 2, 0, plot.width - width);
    y = LARGER(y - mark->y, 0);
    if (has_paper) {
        grid_write_on(grid, plot, x, y, mark->style, text.text);
    } else {
        grid_write(grid, plot, x, y, mark->style, text.text);
    }
}

static void draw_stem(grid_type *grid, const geometry_type *geometry, const mark_type *mark) {
    area_type plot = geometry->lanes[0];
    for (int y = row_of(geometry, mark->to); y < plot.height; y++) {
        grid_put(grid, plot, column_of(geometry, mark->x + 0.5), y, mark->style, L'│');
    }
}

static void draw_span(grid_type *grid, const geometry_type *geometry, const mark_type *mark) {
    area_type line = {geometry->lanes[0].x, geometry->ribbon.y, geometry->lanes[0].width, 1};
    int left = (int)lround(geometry_x(geometry, mark->from)) - line.x;
    int right = (int)lround(geometry_x(geometry, mark->to)) - line.x;
    bool has_colour = grid_has_colour(grid);
    for (int x = left; x < right && has_colour; x++) {
        grid_paint(grid, line, x, 0, mark->style);
    }
    /* Texts must not run into one another. */
    const char *text = figure_mark_text(mark, right - left - 1);
    int width = text_width(text);
    if (width <= right - left) {
        int x = column_of(geometry, (mark->from + mark->to) / 2) - width / 2;
        grid_write(grid, line, CLAMPED(x, left, right - width), 0,
                   has_colour ? STYLE_PIP : STYLE_STRONG, text);
    }
}

void cell_curves_draw(grid_type *grid, const geometry_type *geometry, const mark_type *mark) {
    if (mark->kind == MARK_POINT) {
        draw_point(grid, geometry, mark);
    } else if (mark->kind == MARK_STEM) {
        draw_stem(grid, geometry, mark);
    } else {
        draw_span(grid, geometry, mark);
    }
}

void cell_curves_finish(grid_type *grid, const geometry_type *geometry) {
    area_type plot = geometry->lanes[0];
    const char *ribbon = geometry->figure->ribbon;
    if (ribbon != NULL) {
        grid_write(grid, geometry->ribbon, plot.x - geometry->ribbon.x - 1 - text_width(ribbon), 0,
                   STYLE_STRONG, ribbon);
    }
    plot.height = geometry->labels.y + 1 - plot.y;
    for (int i = 0; i < plot.width * plot.height; i++) {
        int x = i % plot.width;
        grid_cell_type *cell = grid_at(grid, plot, x, i / plot.width);
        if (cell != NULL) {
            cell->has_pick = true;
            cell->pick = (int64_t)((x + 0.5) / geometry->slot_width);
        }
    }
}
