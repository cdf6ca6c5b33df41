/* The colours of each style. */
#pragma once

#include "boxcars/drawing/grid.h"

typedef enum { THEME_AUTO, THEME_LIGHT, THEME_DARK, THEME_MONO } theme_kind;

/* In the order of theme_kind, ended by NULL. */
extern const char *const theme_names[];

/* Returns what the terminal can show of the theme. */
palette_kind theme_start(theme_kind theme);

/* How curses should draw this ink on this paper. */
typedef struct {
    unsigned attributes;
    short pair;
} pen_type;

pen_type theme_pen(int ink, int paper);

/* Where the terminal lacks a colour, a cell that is all of this style has a pattern. Returns its
 * character and sets its pen; or returns 0, if the colour needs none. */
wchar_t theme_pattern(int style, bool is_ascii, pen_type *pen);

/* For half a cell at the edge of a shape. Black and white keep their own colour there, though
 * elsewhere they may be written in the terminal's ink so as to be seen. */
pen_type theme_edge_pen(int style);
