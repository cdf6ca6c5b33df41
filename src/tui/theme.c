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
/* SHADE is the same in every theme. Eight colours have no shades. */
#define SHADE(own) {{own, own, own}, OWN, false}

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
    [STYLE_ODDS] =    {{247, 245, 246}, OWN, false},
    [STYLE_PIP] =     {{WHITE, WHITE, WHITE}, COLOR_WHITE, true},
    [STYLE_SHADE] =   SHADE(255), SHADE(153), SHADE(117), SHADE(75),
                      SHADE(32), SHADE(26), SHADE(20), SHADE(18),
    [STYLE_SET_A] =   {{32, 32, 32}, COLOR_CYAN, false}, TONE(25, 25, 25), TONE(24, 24, 24),
    [STYLE_SET_B] =   {{160, 160, 160}, COLOR_RED, false}, TONE(124, 124, 124), TONE(88, 88, 88),
    [STYLE_SET_C] =   {{128, 128, 128}, COLOR_MAGENTA, false}, TONE(91, 91, 91), TONE(54, 54, 54),
    [STYLE_SET_D] =   {{136, 136, 136}, COLOR_YELLOW, false}, TONE(94, 94, 94), TONE(58, 58, 58),
    [STYLE_SET_E] =   {{30, 30, 30}, COLOR_GREEN, false}, TONE(23, 23, 23), TONE(23, 23, 23),
    [STYLE_SET_F] =   {{168, 168, 168}, COLOR_BLUE, false}, TONE(132, 132, 132), TONE(89, 89, 89),
    [STYLE_SET_G] =   {{64, 64, 64}, COLOR_CYAN, false}, TONE(58, 58, 58), TONE(22, 22, 22),
    [STYLE_SET_H] =   {{63, 63, 63}, COLOR_MAGENTA, false}, TONE(61, 61, 61), TONE(60, 60, 60),
    [STYLE_NEUTRAL] = {{243, 244, 242}, OWN, false}, TONE(241, 242, 240), TONE(239, 240, 238),
    [STYLE_RED] =     NAMED(160, 124, 88, COLOR_RED),
    [STYLE_ORANGE] =  NAMED(202, 166, 130, COLOR_RED),
    [STYLE_GREEN] =   NAMED(28, 22, 22, COLOR_GREEN),
    [STYLE_BLUE] =    NAMED(27, 26, 20, COLOR_BLUE),
    [STYLE_PURPLE] =  NAMED(92, 55, 54, COLOR_MAGENTA),
    [STYLE_BROWN] =   NAMED(94, 58, 52, COLOR_YELLOW),
    [STYLE_BLACK] =   NAMED(238, 236, BLACK, OWN),
    [STYLE_YELLOW] =  NAMED(226, 184, 142, COLOR_YELLOW),
    [STYLE_GOLD] =    NAMED(220, 178, 136, COLOR_YELLOW),
    [STYLE_PINK] =    NAMED(218, 211, 175, COLOR_MAGENTA),
    [STYLE_CYAN] =    NAMED(80, 44, 37, COLOR_CYAN),
    [STYLE_SILVER] =  NAMED(250, 247, 245, OWN),
    [STYLE_WHITE] =   NAMED(254, 252, 250, OWN),
    [STYLE_CHOSEN] =  {{166, 166, 208}, COLOR_YELLOW, true}, TONE(130, 130, 166), TONE(94, 94, 130),
    [STYLE_LIT] =     {{35, 28, 41}, COLOR_GREEN, true}, TONE(29, 22, 35), TONE(23, 22, 29),
};

/* Eight colours are too few, so these styles fill their cells with a pattern in two of them. That
 * also shows black and white on any paper. A pattern has a form for UTF-8, and one for ASCII. */
typedef struct {
    wchar_t pattern;
    wchar_t plain_pattern;
    short ink;
    short paper;
} mixture_type;

static const mixture_type MIXTURES[STYLE_KINDS] = {
    [STYLE_SET_E] =   {L'░', L'.', COLOR_WHITE, COLOR_GREEN},
    [STYLE_SET_G] =   {L'░', L'.', COLOR_BLACK, COLOR_CYAN},
    [STYLE_SET_H] =   {L'░', L'.', COLOR_WHITE, COLOR_MAGENTA},
    [STYLE_NEUTRAL] = {L'▒', L'%', COLOR_WHITE, COLOR_BLACK},
    [STYLE_ORANGE] =  {L'▒', L'%', COLOR_RED, COLOR_YELLOW},
    [STYLE_GREEN] =   {L'░', L'.', COLOR_BLACK, COLOR_GREEN},
    [STYLE_BROWN] =   {L'▒', L'%', COLOR_YELLOW, COLOR_BLACK},
    [STYLE_BLACK] =   {L'░', L'.', COLOR_WHITE, COLOR_BLACK},
    [STYLE_YELLOW] =  {L'░', L'.', COLOR_WHITE, COLOR_YELLOW},
    [STYLE_GOLD] =    {L':', L'/', COLOR_RED, COLOR_YELLOW},
    [STYLE_PINK] =    {L'▒', L'%', COLOR_MAGENTA, COLOR_WHITE},
    [STYLE_CYAN] =    {L'▒', L'%', COLOR_WHITE, COLOR_CYAN},
    [STYLE_SILVER] =  {L':', L'/', COLOR_BLACK, COLOR_WHITE},
    [STYLE_WHITE] =   {L'·', L'.', COLOR_BLACK, COLOR_WHITE},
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

static int rich_colour(int style, theme_kind theme) {
    int index = COLOURS[style].of_256[theme];
    return index != OWN && COLORS >= DIRECT_COLOURS ? direct_colour(index) : index;
}

static int basic_paper(int style) {
    const mixture_type *mixture = &MIXTURES[style_first_tone(style)];
    int colour = mixture->pattern != 0 ? mixture->paper : COLOURS[style_first_tone(style)].of_8;
    if (colour == OWN && current.theme != THEME_AUTO) {
        return current.theme == THEME_LIGHT ? COLOR_WHITE : COLOR_BLACK;
    }
    return colour;
}

static int basic_ink(int style, int paper) {
    int colour = COLOURS[style_first_tone(style)].of_8;
    /* Black and white stand out from the terminal's paper as its own ink, but not from a die. */
    if (paper != STYLE_NONE && colour == OWN && style >= STYLE_NEUTRAL) {
        return basic_paper(style);
    }
    if (colour == OWN && current.theme != THEME_AUTO) {
        return current.theme == THEME_LIGHT ? COLOR_BLACK : COLOR_WHITE;
    }
    /* Blue reads on white as cyan does on black. */
    return style == STYLE_ACCENT && current.theme == THEME_LIGHT ? COLOR_BLUE : colour;
}

static short pair_of(int ink, int paper) {
    int allocated = alloc_pair(ink, paper);
    return (short)(allocated > 0 ? allocated : 0);
}

static short make_pair(int ink, int paper) {
    if (current.palette == PALETTE_BASIC) {
        return pair_of(basic_ink(ink, paper), basic_paper(paper));
    }
    /* Auto's banner is dark whatever the terminal is, so it takes the dark theme's inks. */
    theme_kind theme =
        paper == STYLE_BANNER && current.theme == THEME_AUTO ? THEME_DARK : current.theme;
    return pair_of(rich_colour(ink, theme), rich_colour(paper, theme));
}

/* Eight colours have only six hues, so the last two sets write in a bold form of another's. */
static bool is_bold(int ink) {
    int own = style_first_tone(ink);
    bool shares_hue = own == STYLE_SET_G || own == STYLE_SET_H;
    return COLOURS[ink].is_bold || (shares_hue && current.palette == PALETTE_BASIC);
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
    bool is_on_yellow = current.palette == PALETTE_BASIC && style_first_tone(paper) == STYLE_ORANGE;
    if (ink == STYLE_PIP && (style_is_pale(paper) || is_on_yellow)) {
        ink = STYLE_DARK_PIP;
    }
    short *pair = &current.pairs[ink][paper];
    if (*pair == 0 && current.palette > PALETTE_MONO) {
        *pair = make_pair(ink, paper);
    }

    pen_type pen = {A_NORMAL, *pair};
    if (is_bold(ink)) {
        pen.attributes = A_BOLD;
    } else if (ink == STYLE_ODDS && current.palette < PALETTE_RICH) {
        pen.attributes = A_DIM;
    }
    if (is_inverse) {
        pen.attributes |= A_REVERSE;
    }
    return pen;
}

wchar_t theme_pattern(int style, bool is_ascii, pen_type *pen) {
    if (current.palette != PALETTE_BASIC || (style & STYLE_INVERSE) != 0 ||
        style == STYLE_DARK_PIP) {
        return 0;
    }
    const mixture_type *mixture = &MIXTURES[style_first_tone(style)];
    if (mixture->pattern != 0) {
        *pen = (pen_type){A_NORMAL, pair_of(mixture->ink, mixture->paper)};
    }
    return is_ascii ? mixture->plain_pattern : mixture->pattern;
}

pen_type theme_edge_pen(int style) {
    int own = style_first_tone(style);
    if (current.palette == PALETTE_BASIC && style_is_named_colour(own) &&
        COLOURS[own].of_8 == OWN) {
        return (pen_type){A_NORMAL, pair_of(basic_paper(own), basic_paper(STYLE_NONE))};
    }
    return theme_pen(style, STYLE_NONE);
}
