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
    return cell->ink == other->ink && cell->halves[0] == other->halves[0] &&
           cell->halves[1] == other->halves[1] && cell->paper == other->paper &&
           memcmp(cell->characters, other->characters, sizeof cell->characters) == 0;
}

static bool is_writing(const grid_cell_type *cell, int paper) {
    return cell->paper == paper && cell->ink == STYLE_PIP && cell->characters[0] != L' ' &&
           cell->characters[0] != L'●';
}

/* The style that fills the whole of a cell, or STYLE_NONE. A space between words is not filled. */
static int filling_of(const grid_type *grid, const grid_cell_type *cells, int x) {
    const grid_cell_type *cell = &cells[x];
    if (cell->characters[0] == (grid->is_ascii ? L'#' : L'█')) {
        return cell->ink;
    }
    bool is_between_words = x > 0 && x + 1 < grid->width &&
                            is_writing(&cells[x - 1], cell->paper) &&
                            is_writing(&cells[x + 1], cell->paper);
    return cell->characters[0] == L' ' && !is_between_words ? cell->paper : STYLE_NONE;
}

static void set_cell(cchar_t *shown, const grid_type *grid, const grid_cell_type *cells, int x) {
    const grid_cell_type *cell = &cells[x];
    bool is_edge = (cell->halves[0] == STYLE_NONE) != (cell->halves[1] == STYLE_NONE) &&
                   cell->paper == STYLE_NONE;
    pen_type pen = is_edge ? theme_edge_pen(cell->ink) : theme_pen(cell->ink, cell->paper);
    const wchar_t pattern[] = {theme_pattern(filling_of(grid, cells, x), grid->is_ascii, &pen), 0};
    /* Bold only costs a block bytes, or on some terminals changes its colour. */
    bool is_block = cell->characters[0] >= L'▀' && cell->characters[0] <= L'▔';
    if (is_block) {
        pen.attributes &= ~A_BOLD;
    }
    setcchar(shown, pattern[0] != 0 ? pattern : cell->characters, pen.attributes, pen.pair, NULL);
}

/* A wide character ends a stretch, so that the rest of the row stays put even if curses disagrees
 * about its width. */
static void show_row(const grid_type *grid, const grid_cell_type *cells, cchar_t *row, int y) {
    int start = 0;
    for (int x = 0; x <= grid->width; x++) {
        if (x == grid->width || cells[x].characters[0] == 0) {
            mvadd_wchnstr(y, start, row + start, x - start);
            start = x + 1;
        } else if (x > 0 && looks_same(&cells[x], &cells[x - 1])) {
            row[x] = row[x - 1];
        } else {
            set_cell(&row[x], grid, cells, x);
        }
    }
}

static void show_at(const picture_type *picture, int top) {
    const grid_type *grid = &picture->grid;
    cchar_t *row = memory_allocate((size_t)grid->width + 1, sizeof *row);
    for (int y = 0; y < grid->height; y++) {
        show_row(grid, &grid->cells[(ptrdiff_t)y * grid->width], row, top + y);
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
