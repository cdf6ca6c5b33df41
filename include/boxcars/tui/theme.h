/* Colours, named by the part that they play. Nothing depends on colour alone. */
#pragma once

typedef enum { THEME_AUTO, THEME_LIGHT, THEME_DARK, THEME_MONO } theme_kind;

/* In the order of theme_kind, ended by NULL. */
extern const char *const theme_names[];

typedef enum {
    STYLE_PLAIN,
    STYLE_STRONG,
    STYLE_FAINT,
    STYLE_ACCENT,
    STYLE_CHOSEN,
    STYLE_ERROR,
    STYLE_ODDS,
    STYLE_SERIES, /* the first of four, for dice and for bars */
    STYLE_SERIES_B,
    STYLE_SERIES_C,
    STYLE_SERIES_D,
    STYLE_KINDS,
    STYLE_INVERSE = 0x100, /* may be added to any of them */
} style_kind;

void theme_start(theme_kind theme);

/* Makes a style the one that curses draws with. */
void theme_use(int style);
