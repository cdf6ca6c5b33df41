#include "boxcars/tui/theme.h"

#include <curses.h>

const char *const theme_names[] = {"auto", "light", "dark", "mono", NULL};

enum { INK = -1, LIGHT_PAPER = 231, DARK_PAPER = 16 };

/* The colours for `auto` are mid-tones that read on white and on black. */
static const struct {
    short of_256[THEME_MONO];
    short of_8;
    attr_t attributes;
} STYLES[STYLE_KINDS] = {
    [STYLE_PLAIN] = {{INK, INK, INK}, INK, A_NORMAL},
    [STYLE_STRONG] = {{INK, INK, INK}, INK, A_BOLD},
    [STYLE_FAINT] = {{244, 240, 248}, INK, A_NORMAL},
    [STYLE_ACCENT] = {{32, 25, 75}, COLOR_CYAN, A_BOLD},
    [STYLE_CHOSEN] = {{166, 166, 214}, COLOR_MAGENTA, A_BOLD},
    [STYLE_ERROR] = {{197, 160, 203}, COLOR_RED, A_BOLD},
    [STYLE_ODDS] = {{INK, INK, INK}, INK, A_BOLD},
    [STYLE_SERIES] = {{32, 26, 39}, COLOR_CYAN, A_NORMAL},
    [STYLE_SERIES_B] = {{167, 160, 210}, COLOR_RED, A_NORMAL},
    [STYLE_SERIES_C] = {{29, 28, 78}, COLOR_GREEN, A_NORMAL},
    [STYLE_SERIES_D] = {{134, 91, 177}, COLOR_MAGENTA, A_NORMAL},
};

static bool is_coloured;

void theme_start(theme_kind theme) {
    is_coloured = theme != THEME_MONO && has_colors() && start_color() == OK;
    if (!is_coloured) {
        return;
    }
    bool is_rich = COLORS >= 256;
    int white = is_rich ? LIGHT_PAPER : COLOR_WHITE;
    int black = is_rich ? DARK_PAPER : COLOR_BLACK;
    int ink = theme == THEME_LIGHT ? black : white;
    int paper = theme == THEME_LIGHT ? white : black;
    if (theme == THEME_AUTO && use_default_colors() == OK) {
        ink = paper = -1;
    }
    for (int style = 0; style < STYLE_KINDS; style++) {
        int colour = is_rich ? STYLES[style].of_256[theme] : STYLES[style].of_8;
        if (!is_rich && theme == THEME_LIGHT && colour == COLOR_CYAN) {
            colour = COLOR_BLUE;
        }
        init_pair((short)(style + 1), (short)(colour == INK ? ink : colour), (short)paper);
    }
    bkgd((chtype)COLOR_PAIR(STYLE_PLAIN + 1));
}

void theme_use(int style) {
    int kind = style & ~STYLE_INVERSE;
    attr_t attributes = STYLES[kind].attributes | (style & STYLE_INVERSE ? A_REVERSE : A_NORMAL);
    attr_set(attributes, (short)(is_coloured ? kind + 1 : 0), NULL);
}
