#include "boxcars/tui/theme.h"

#include <curses.h>
#include <string.h>

const char *const theme_names[] = {"auto", "light", "dark", "mono", NULL};

enum { OWN = -1, BLACK = 16, WHITE = 231, DIRECT_COLOURS = 1 << 24 };

/* A style's colour: among the usual 256, for the auto, light and dark themes; and among 8. Auto
 * keeps the terminal's OWN ink and paper. No grey reads well on every paper, so its faint text is
 * plain. */
typedef struct {
    short of_256[THEME_MONO];
    short of_8;
    bool is_bold;
} colour_type;

/* clang-format off */
/* TONE is a darker tone of the style before it. Eight colours have no tones. */
#define TONE(...) {.of_256 = {__VA_ARGS__}}
/* NAMED is a colour such as red, which is the same in every theme, with its two tones. */
#define NAMED(own, dark, darkest, basic) \
    {{own, own, own}, basic, false}, TONE(dark, dark, dark), TONE(darkest, darkest, darkest)

static const colour_type COLOURS[STYLE_KINDS] = {
    [STYLE_NONE] =    {{OWN, WHITE, BLACK}, OWN, false},
    [STYLE_PLAIN] =   {{OWN, BLACK, 254}, OWN, false},
    [STYLE_STRONG] =  {{OWN, BLACK, WHITE}, OWN, true},
    [STYLE_FAINT] =   {{OWN, 240, 248}, OWN, false},
    [STYLE_ACCENT] =  {{32, 25, 75}, COLOR_CYAN, true},
    [STYLE_ERROR] =   {{197, 160, 203}, COLOR_RED, true},
    [STYLE_RULE] =    {{244, 247, 241}, OWN, false},
    [STYLE_FADED] =   {{243, 251, 239}, OWN, false},
    [STYLE_BANNER] =  {{236, 254, 236}, OWN, false},
    [STYLE_ODDS] =    {{247, 245, 250}, OWN, false},
    [STYLE_PIP] =     {{WHITE, WHITE, WHITE}, COLOR_WHITE, true},
    [STYLE_SET_A] =   {{32, 32, 32}, COLOR_CYAN, false}, TONE(25, 25, 25), TONE(24, 24, 24),
    [STYLE_SET_B] =   {{160, 160, 160}, COLOR_RED, false}, TONE(124, 124, 124), TONE(88, 88, 88),
    [STYLE_SET_C] =   {{128, 128, 128}, COLOR_MAGENTA, false}, TONE(91, 91, 91), TONE(54, 54, 54),
    [STYLE_SET_D] =   {{136, 136, 136}, COLOR_YELLOW, false}, TONE(94, 94, 94), TONE(58, 58, 58),
    [STYLE_NEUTRAL] = {{243, 244, 242}, COLOR_BLUE, false}, TONE(241, 242, 240), TONE(239, 240, 238),
    [STYLE_RED] =     NAMED(160, 124, 88, COLOR_RED),
    [STYLE_ORANGE] =  NAMED(202, 166, 130, COLOR_RED),
    [STYLE_GREEN] =   NAMED(28, 22, 22, COLOR_GREEN),
    [STYLE_BLUE] =    NAMED(27, 26, 20, COLOR_BLUE),
    [STYLE_PURPLE] =  NAMED(92, 55, 54, COLOR_MAGENTA),
    [STYLE_BROWN] =   NAMED(94, 58, 52, COLOR_RED),
    [STYLE_BLACK] =   NAMED(238, 236, BLACK, COLOR_BLACK),
    [STYLE_YELLOW] =  NAMED(226, 184, 142, COLOR_YELLOW),
    [STYLE_GOLD] =    NAMED(220, 178, 136, COLOR_YELLOW),
    [STYLE_PINK] =    NAMED(218, 211, 175, COLOR_MAGENTA),
    [STYLE_CYAN] =    NAMED(80, 44, 37, COLOR_CYAN),
    [STYLE_SILVER] =  NAMED(250, 247, 245, COLOR_WHITE),
    [STYLE_WHITE] =   NAMED(254, 252, 250, COLOR_WHITE),
    [STYLE_CHOSEN] =  {{166, 166, 208}, COLOR_YELLOW, true}, TONE(130, 130, 166), TONE(94, 94, 130),
    [STYLE_LIT] =     {{35, 28, 41}, COLOR_GREEN, true}, TONE(29, 22, 35), TONE(23, 22, 29),
};
/* clang-format on */

static struct {
    theme_kind theme;
    palette_kind palette;
    short pairs[STYLE_KINDS][STYLE_KINDS]; /* by ink and paper; 0 until first needed */
} current;

palette_kind theme_start(theme_kind theme) {
    memset(&current, 0, sizeof current);
    current.palette = PALETTE_MONO;
    if (theme != THEME_MONO && has_colors() && start_color() == OK && COLORS >= 8) {
        current.palette = COLORS >= 256 ? PALETTE_RICH : PALETTE_BASIC;
        current.theme = theme == THEME_AUTO && use_default_colors() != OK ? THEME_DARK : theme;
        bkgd((chtype)COLOR_PAIR(theme_pen(STYLE_PLAIN, STYLE_NONE).pair));
    }
    return current.palette;
}

/* A direct-colour terminal takes a number as red, green and blue, and not as one of the 256. */
static int direct_colour(int index) {
    static const int levels[] = {0, 95, 135, 175, 215, 255};
    int rgb = 0;
    if (index > WHITE) {
        rgb = 0x010101 * (8 + 10 * (index - WHITE - 1)); /* the colours after white are greys */
    } else {
        int cube = index - BLACK;
        rgb = (levels[cube / 36] << 16) | (levels[cube / 6 % 6] << 8) | levels[cube % 6];
    }
    return rgb < 0x100 ? rgb + 0x100 : rgb; /* some keep the lowest numbers for their palette */
}

static int colour_of(int style, theme_kind theme) {
    if (current.palette == PALETTE_RICH) {
        int index = COLOURS[style].of_256[theme];
        return index != OWN && COLORS >= DIRECT_COLOURS ? direct_colour(index) : index;
    }
    int colour = COLOURS[style_first_tone(style)].of_8;
    if (colour == OWN && theme != THEME_AUTO) {
        return (style == STYLE_NONE) == (theme == THEME_LIGHT) ? COLOR_WHITE : COLOR_BLACK;
    }
    /* Blue reads on white as cyan does on black, so they change places. */
    if (theme == THEME_LIGHT && colour == COLOR_CYAN) {
        return COLOR_BLUE;
    }
    if (theme == THEME_LIGHT && colour == COLOR_BLUE) {
        return COLOR_CYAN;
    }
    return colour;
}

pen_type theme_pen(int ink, int paper) {
    bool is_inverse = (ink & STYLE_INVERSE) != 0;
    ink &= ~STYLE_INVERSE;
    /* Paper that the terminal has no colour for is shown by swapping it with the ink. */
    if (paper != STYLE_NONE &&
        current.palette < (paper == STYLE_BANNER ? PALETTE_RICH : PALETTE_BASIC)) {
        is_inverse = !is_inverse;
        ink = COLOURS[ink].is_bold ? STYLE_STRONG : STYLE_PLAIN;
        paper = STYLE_NONE;
    }
    if (ink == STYLE_PIP && style_is_pale(paper)) {
        ink = style_in_tone(STYLE_BLACK, STYLE_TONES);
    }
    short *pair = &current.pairs[ink][paper];
    if (*pair == 0 && current.palette > PALETTE_MONO) {
        /* Auto's banner is dark whatever the terminal is, so it takes the dark theme's inks. */
        theme_kind theme =
            paper == STYLE_BANNER && current.theme == THEME_AUTO ? THEME_DARK : current.theme;
        int allocated = alloc_pair(colour_of(ink, theme), colour_of(paper, theme));
        *pair = (short)(allocated > 0 ? allocated : 0);
    }

    pen_type pen = {A_NORMAL, *pair};
    if (COLOURS[ink].is_bold) {
        pen.attributes = A_BOLD;
    } else if (ink == STYLE_ODDS && current.palette < PALETTE_RICH) {
        pen.attributes = A_DIM;
    }
    if (is_inverse) {
        pen.attributes |= A_REVERSE;
    }
    return pen;
}
