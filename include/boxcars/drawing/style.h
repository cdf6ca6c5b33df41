/* What a piece of text or a mark is for. Themes turn these into colours, and nothing depends on
 * colour alone. */
#pragma once

#include <stdbool.h>

/* The styles from STYLE_SET_A on come in three tones. */
enum { STYLE_TONES = 3 };

/* So many sets of dice have a style each. */
enum { STYLE_SETS = 8 };

/* The papers of a shaded grid. The lower half of them are pale. */
enum { STYLE_SHADES = 8 };

typedef enum {
    STYLE_NONE, /* as paper, the terminal's own */
    STYLE_PLAIN,
    STYLE_STRONG,
    STYLE_FAINT,
    STYLE_ACCENT,
    STYLE_ERROR,
    STYLE_RULE,   /* frames and ticks; too pale for words */
    STYLE_FADED,  /* what does not count, and need not be read */
    STYLE_BANNER, /* the paper of the title bar and the key bar */
    STYLE_ODDS,
    STYLE_PIP,                                /* whatever is written on a die or a bar */
    STYLE_SHADE,                              /* the palest of the shades */
    STYLE_SET_A = STYLE_SHADE + STYLE_SHADES, /* dice, and the bars that count them */
    STYLE_SET_B = STYLE_SET_A + STYLE_TONES,
    STYLE_SET_C = STYLE_SET_B + STYLE_TONES,
    STYLE_SET_D = STYLE_SET_C + STYLE_TONES,
    STYLE_SET_E = STYLE_SET_D + STYLE_TONES,
    STYLE_SET_F = STYLE_SET_E + STYLE_TONES,
    STYLE_SET_G = STYLE_SET_F + STYLE_TONES,
    STYLE_SET_H = STYLE_SET_G + STYLE_TONES,
    STYLE_NEUTRAL = STYLE_SET_H + STYLE_TONES, /* a tie, or a die that does not count */
    STYLE_RED = STYLE_NEUTRAL + STYLE_TONES,   /* the first of the named colours */
    STYLE_ORANGE = STYLE_RED + STYLE_TONES,
    STYLE_GREEN = STYLE_ORANGE + STYLE_TONES,
    STYLE_BLUE = STYLE_GREEN + STYLE_TONES,
    STYLE_PURPLE = STYLE_BLUE + STYLE_TONES,
    STYLE_BROWN = STYLE_PURPLE + STYLE_TONES,
    STYLE_BLACK = STYLE_BROWN + STYLE_TONES,
    STYLE_YELLOW = STYLE_BLACK + STYLE_TONES, /* the first of the pale colours */
    STYLE_GOLD = STYLE_YELLOW + STYLE_TONES,
    STYLE_PINK = STYLE_GOLD + STYLE_TONES,
    STYLE_CYAN = STYLE_PINK + STYLE_TONES,
    STYLE_SILVER = STYLE_CYAN + STYLE_TONES,
    STYLE_WHITE = STYLE_SILVER + STYLE_TONES,
    STYLE_CHOSEN = STYLE_WHITE + STYLE_TONES,
    STYLE_LIT = STYLE_CHOSEN + STYLE_TONES, /* where the last roll went */
    STYLE_KINDS = STYLE_LIT + STYLE_TONES,
    STYLE_DARK_PIP = STYLE_BLACK + STYLE_TONES - 1, /* in place of STYLE_PIP, on a pale colour */
    STYLE_INVERSE = 0x80,                           /* may be added to any style */
} style_kind;

/* The style of a set of dice. Sets count from 0. */
static inline int style_of_set(int set) {
    return STYLE_SET_A + STYLE_TONES * set;
}

static inline bool style_is_of_set(int style) {
    return style >= STYLE_SET_A && style < STYLE_NEUTRAL;
}

static inline bool style_is_named_colour(int style) {
    return style >= STYLE_RED && style < STYLE_CHOSEN;
}

static inline bool style_is_shade(int style) {
    return style >= STYLE_SHADE && style < STYLE_SET_A;
}

/* True for paper that needs dark writing. */
static inline bool style_is_pale(int style) {
    if (style_is_shade(style)) {
        return style < STYLE_SHADE + STYLE_SHADES / 2;
    }
    return style >= STYLE_YELLOW && style < STYLE_CHOSEN;
}

/* True for what is selected or lit up. */
static inline bool style_is_marked(int style) {
    return style >= STYLE_CHOSEN && style < STYLE_KINDS;
}

static inline int style_first_tone(int style) {
    return style < STYLE_SET_A ? style : style - (style - STYLE_SET_A) % STYLE_TONES;
}

/* Tones go from 0, the style itself, to the darkest. */
static inline int style_in_tone(int style, int tone) {
    return style + (tone < STYLE_TONES ? tone : STYLE_TONES - 1);
}
