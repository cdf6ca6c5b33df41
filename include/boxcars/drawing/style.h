/* What a piece of text or a mark is for. Themes turn these into colours, and nothing depends on
 * colour alone. */
#pragma once

#include <stdbool.h>

/* The styles from STYLE_SET_A on come in three tones. */
enum { STYLE_TONES = 3 };

typedef enum {
    STYLE_NONE, /* as paper, the terminal's own */
    STYLE_PLAIN,
    STYLE_STRONG,
    STYLE_FAINT,
    STYLE_ACCENT,
    STYLE_ERROR,
    STYLE_RULE,   /* frames and ticks; too pale for words */
    STYLE_BANNER, /* the paper of the title bar and the key bar */
    STYLE_ODDS,
    STYLE_PIP,   /* whatever is written on a die or a bar */
    STYLE_SET_A, /* dice, and the bars that count them */
    STYLE_SET_B = STYLE_SET_A + STYLE_TONES,
    STYLE_SET_C = STYLE_SET_B + STYLE_TONES,
    STYLE_SET_D = STYLE_SET_C + STYLE_TONES,
    STYLE_NEUTRAL = STYLE_SET_D + STYLE_TONES, /* a tie, or a die that does not count */
    STYLE_CHOSEN = STYLE_NEUTRAL + STYLE_TONES,
    STYLE_LIT = STYLE_CHOSEN + STYLE_TONES, /* where the last roll went */
    STYLE_KINDS = STYLE_LIT + STYLE_TONES,
    STYLE_INVERSE = 0x80, /* may be added to any of them */
} style_kind;

/* Sets count from 0. */
static inline int style_of_set(int set) {
    return STYLE_SET_A + STYLE_TONES * set;
}

static inline bool style_is_of_set(int style) {
    return style >= STYLE_SET_A && style < STYLE_NEUTRAL;
}

/* True for what is selected or lit up. */
static inline bool style_is_marked(int style) {
    return style >= STYLE_CHOSEN && style < STYLE_KINDS;
}

/* Tones go from 0, the style itself, to the darkest. */
static inline int style_in_tone(int style, int tone) {
    return style + (tone < STYLE_TONES ? tone : STYLE_TONES - 1);
}
