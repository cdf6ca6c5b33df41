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
