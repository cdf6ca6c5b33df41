#include "boxcars/tui/display.h"

#include "boxcars/support/memory.h"
#include "boxcars/tui/theme.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>

enum { CURSOR_HIDDEN = 0, CURSOR_VISIBLE = 1 }; /* as curs_set takes them */

static int shown_lines;

area_type display_size(void) {
    return (area_type){0, 0, COLS, LINES};
}

static bool looks_same(const grid_cell_type *cell, const grid_cell_type *other) {
    return cell->ink == other->ink && cell->paper == other->paper &&
           memcmp(cell->characters, other->characters, sizeof cell->characters) == 0;
}

/* A wide character ends a stretch, so that the rest of the row stays put even if curses disagrees
 * about its width. */
static void show_row(const grid_cell_type *cells, int width, cchar_t *row, int y) {
    int start = 0;
    for (int x = 0; x <= width; x++) {
        if (x == width || cells[x].characters[0] == 0) {
            mvadd_wchnstr(y, start, row + start, x - start);
            start = x + 1;
        } else if (x > 0 && looks_same(&cells[x], &cells[x - 1])) {
            row[x] = row[x - 1];
        } else {
            pen_type pen = theme_pen(cells[x].ink, cells[x].paper);
            /* Bold only costs a block bytes, or on some terminals changes its colour. */
            bool is_block = cells[x].characters[0] >= L'▀' && cells[x].characters[0] <= L'▔';
            if (is_block) {
                pen.attributes &= ~A_BOLD;
            }
            setcchar(&row[x], cells[x].characters, pen.attributes, pen.pair, NULL);
        }
    }
}

static void show_at(const picture_type *picture, int top) {
    const grid_type *grid = &picture->grid;
    cchar_t *row = memory_allocate((size_t)grid->width + 1, sizeof *row);
    for (int y = 0; y < grid->height; y++) {
        show_row(&grid->cells[(ptrdiff_t)y * grid->width], grid->width, row, top + y);
    }
    free(row);
    shown_lines = LINES;
    if (picture->has_cursor) {
        move(picture->cursor_y, picture->cursor_x);
        curs_set(CURSOR_VISIBLE);
    } else {
        move(LINES - 1, 0);
        curs_set(CURSOR_HIDDEN);
    }
    refresh();
}

void display_show(const picture_type *picture) {
    show_at(picture, 0);
}

void display_notice(const char *notice, const char *advice) {
    picture_type bar = {0};
    if (LINES != shown_lines) { /* what was at the bottom is no longer there */
        erase();
    }
    area_type line = grid_clear(&bar.grid, COLS, 1);
    for (int x = 0; x < line.width; x++) {
        grid_paint(&bar.grid, line, x, 0, STYLE_BANNER);
    }
    int end = grid_write(&bar.grid, line, 1, 0, STYLE_ACCENT, notice);
    grid_write(&bar.grid, line, LARGER(line.width - text_width(advice) - 1, end + 2), 0,
               STYLE_PLAIN, advice);
    show_at(&bar, LINES - 1);
    grid_free(&bar.grid);
}
