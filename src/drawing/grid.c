#include "boxcars/drawing/grid.h"

#include "boxcars/support/memory.h"
#include "boxcars/support/plain_signs.h"

#include <stdlib.h>
#include <string.h>

static const grid_cell_type BLANK = {.characters = {L' '}, .ink = STYLE_PLAIN};

area_type grid_clear(grid_type *grid, int width, int height) {
    size_t count = (size_t)width * (size_t)height;
    grid->width = width;
    grid->height = height;
    grid->cells = memory_resize(grid->cells, count, sizeof *grid->cells);
    for (size_t i = 0; i < count; i++) {
        grid->cells[i] = BLANK;
    }
    return (area_type){0, 0, width, height};
}

void grid_free(grid_type *grid) {
    free(grid->cells);
    *grid = (grid_type){0};
}

bool grid_has_colour(const grid_type *grid) {
    return grid->palette >= PALETTE_BASIC;
}

grid_cell_type *grid_at(const grid_type *grid, area_type area, int x, int y) {
    area_type whole = {0, 0, grid->width, grid->height};
    x += area.x;
    y += area.y;
    if (!area_holds(area, x, y) || !area_holds(whole, x, y)) {
        return NULL;
    }
    return &grid->cells[y * grid->width + x];
}

/* Half of a wide character cannot be shown, so writing over one half blanks the other. */
static void replace(grid_type *grid, grid_cell_type *cell, int style, wchar_t character) {
    if (cell->characters[0] == 0) {
        cell[-1].characters[0] = L' ';
    } else if (cell - grid->cells + 1 < (ptrdiff_t)grid->width * grid->height &&
               cell[1].characters[0] == 0) {
        cell[1].characters[0] = L' ';
    }
    *cell = (grid_cell_type){.characters = {character},
                             .ink = (uint8_t)style,
                             .paper = cell->paper,
                             .has_pick = cell->has_pick,
                             .pick = cell->pick};
}

void grid_put(grid_type *grid, area_type area, int x, int y, int style, wchar_t character) {
    grid_cell_type *cell = grid_at(grid, area, x, y);
    if (cell != NULL) {
        replace(grid, cell, style, grid->is_ascii ? plain_signs_character(character) : character);
    }
}

int grid_text(grid_type *grid, area_type area, int x, int y, int style, const char *text,
              size_t length) {
    grid_cell_type *base = NULL;
    const char *end = text + length;
    while (text < end) {
        wchar_t character = text_next(&text);
        if (!text_is_printable(character)) {
            character = L'?';
        }
        int width = text_character_width(character);
        if (width > 0) {
            bool ends_inside = grid_at(grid, area, x + width - 1, y) != NULL;
            base = ends_inside ? grid_at(grid, area, x, y) : NULL;
        }
        if (base != NULL && width > 0) {
            grid_put(grid, area, x + width - 1, y, style, L' ');
            grid_put(grid, area, x, y, style, character);
            if (width > 1) {
                base[1].characters[0] = 0;
            }
        } else if (base != NULL && wcslen(base->characters) <= GRID_MOST_ACCENTS) {
            base->characters[wcslen(base->characters)] = character;
        }
        x += width;
    }
    return x;
}

int grid_write(grid_type *grid, area_type area, int x, int y, int style, const char *text) {
    return grid_text(grid, area, x, y, style, text, strlen(text));
}

void grid_write_centred(grid_type *grid, area_type area, int style, const char *text) {
    grid_write(grid, area, LARGER(area.width - text_width(text), 0) / 2, area.height / 2, style,
               text);
}

void grid_paint(grid_type *grid, area_type area, int x, int y, int paper) {
    grid_cell_type *cell = grid_at(grid, area, x, y);
    if (cell != NULL) {
        replace(grid, cell, STYLE_PLAIN, L' ');
        cell->paper = (uint8_t)paper;
    }
}

void grid_write_on(grid_type *grid, area_type area, int x, int y, int paper, const char *text) {
    for (int i = 0; i < text_width(text); i++) {
        grid_paint(grid, area, x + i, y, paper);
    }
    grid_write(grid, area, x, y, STYLE_PIP, text);
}

static wchar_t block_for(int upper, int lower) {
    if (upper == STYLE_NONE) {
        return lower == STYLE_NONE ? L' ' : L'▄';
    }
    return lower == STYLE_NONE ? L'▀' : L'█';
}

void grid_half(grid_type *grid, area_type area, int x, int y, int style) {
    grid_cell_type *cell = y < 0 ? NULL : grid_at(grid, area, x, y / 2);
    if (cell == NULL || (grid->is_ascii && y % 2 == 1)) {
        return;
    }
    uint8_t upper = y % 2 == 0 ? (uint8_t)style : cell->halves[0];
    uint8_t lower = y % 2 == 1 || grid->is_ascii ? (uint8_t)style : cell->halves[1];
    bool is_full = upper != STYLE_NONE && lower != STYLE_NONE;
    bool has_paper = is_full && grid_has_colour(grid);
    int ink = upper != STYLE_NONE ? upper : LARGER(lower, STYLE_PLAIN);
    wchar_t block = has_paper && upper != lower ? L'▀' : block_for(upper, lower);
    grid_put(grid, area, x, y / 2, ink, block);
    cell->paper = has_paper ? lower : STYLE_NONE;
    cell->halves[0] = upper;
    cell->halves[1] = lower;
}

char *grid_row_text(const grid_type *grid, int y) {
    const grid_cell_type *row = &grid->cells[(ptrdiff_t)y * grid->width];
    int end = grid->width;
    while (end > 0 && wcscmp(row[end - 1].characters, L" ") == 0) {
        end--;
    }
    text_type text = {0};
    for (int x = 0; x < end; x++) {
        text_add(&text, "%ls", row[x].characters);
    }
    return text_take(&text);
}
