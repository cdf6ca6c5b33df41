/* A picture made of character cells. It knows nothing of curses: the screen, the printed charts and
 * the tests all read it. Places are counted from the corner of an area, which clips them. */
#pragma once

#include "boxcars/drawing/area.h"
#include "boxcars/drawing/style.h"
#include "boxcars/support/text.h"

#include <stdint.h>

/* What the reader of a grid can show besides characters, from least to most. */
typedef enum {
    PALETTE_TEXT,  /* nothing but characters */
    PALETTE_MONO,  /* ink and paper swapped */
    PALETTE_BASIC, /* eight colours */
    PALETTE_RICH,  /* colours, and tones of them */
} palette_kind;

enum { GRID_MOST_ACCENTS = 3 };

typedef struct {
    /* A character, its accents and a 0. The right half of a wide character has none. */
    wchar_t characters[GRID_MOST_ACCENTS + 2];
    uint8_t ink;       /* the style of the character */
    uint8_t paper;     /* the style of what is behind it */
    uint8_t halves[2]; /* upper and lower, if grid_half drew the cell */
    bool has_pick;
    int64_t pick; /* what a click selects */
} grid_cell_type;

typedef struct {
    int width;
    int height;
    palette_kind palette;
    bool is_ascii; /* every symbol that Boxcars draws gets a plain stand-in */
    grid_cell_type *cells;
} grid_type;

/* Gives the grid this size and blanks it. Returns the whole of it. */
area_type grid_clear(grid_type *grid, int width, int height);
void grid_free(grid_type *grid);

bool grid_has_colour(const grid_type *grid);

/* The cell at a place; or NULL, outside the area or the grid. */
grid_cell_type *grid_at(const grid_type *grid, area_type area, int x, int y);

/* These two write on whatever paper is there. grid_text returns the column after its text. */
void grid_put(grid_type *grid, area_type area, int x, int y, int style, wchar_t character);
int grid_text(grid_type *grid, area_type area, int x, int y, int style, const char *text,
              size_t length);

/* These two write all of a text, at a place or in the middle of the area. */
int grid_write(grid_type *grid, area_type area, int x, int y, int style, const char *text);
void grid_write_centred(grid_type *grid, area_type area, int style, const char *text);

/* Writes text on paper of its own, as on a die. */
void grid_write_on(grid_type *grid, area_type area, int x, int y, int paper, const char *text);

/* Blanks a cell, and gives it this paper. */
void grid_paint(grid_type *grid, area_type area, int x, int y, int paper);

/* Colours half a cell, which is about square; `y` counts halves. ASCII has only the upper ones. */
void grid_half(grid_type *grid, area_type area, int x, int y, int style);

/* One row's characters, without the spaces at its end. The caller frees it. */
char *grid_row_text(const grid_type *grid, int y);
