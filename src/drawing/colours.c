#include "boxcars/drawing/colours.h"

#include "boxcars/core/notation/cards.h"
#include "boxcars/support/memory.h"

#include <string.h>

/* Among more faces than this, colours repeat anyway. */
enum { MOST_FACES_COMPARED = 12 };

static const struct {
    const char *word;
    int style;
} COLOURS[] = {
    {"blue", STYLE_BLUE},     {"yellow", STYLE_YELLOW},  {"purple", STYLE_PURPLE},
    {"cyan", STYLE_CYAN},     {"pink", STYLE_PINK},      {"brown", STYLE_BROWN},
    {"red", STYLE_RED},       {"green", STYLE_GREEN},    {"orange", STYLE_ORANGE},
    {"silver", STYLE_SILVER}, {"gold", STYLE_GOLD},      {"black", STYLE_BLACK},
    {"white", STYLE_WHITE},   {"grey", STYLE_SILVER},    {"gray", STYLE_SILVER},
    {"violet", STYLE_PURPLE}, {"turquoise", STYLE_CYAN},
};

/* This many colours, from the top of the table, are lent to faces with other names. Green and
 * orange come last, since they also mark what is lit up or selected. */
enum { SPARE_COLOURS = 9 };

static int colour_named(const char *word) {
    size_t digits = strspn(word, TEXT_DIGITS);
    if (digits > 0 && word[digits] == ' ') {
        word += digits + 1;
    }
    for (size_t i = 0; i < LENGTH_OF(COLOURS); i++) {
        if (text_is_same(word, COLOURS[i].word)) {
            return COLOURS[i].style;
        }
    }
    return STYLE_NONE;
}

/* The faces of a term with a recipe come and go. So its colours are shared among all the words of
 * the rules, and each face keeps its own. */
static size_t sharer_count(const term_type *term) {
    return term->recipe != NULL ? term->word_count : term->face_count;
}

static size_t sharer_of(const term_type *term, size_t index) {
    int64_t face = term->faces[index].value;
    if (term->recipe == NULL) {
        return index;
    }
    return term_has_words(term) ? (size_t)(face - TERM_FIRST_WORD) : (size_t)face - 1;
}

static int own_colour(const term_type *term, size_t sharer) {
    if (!term_has_words(term)) {
        return STYLE_NONE;
    }
    size_t word =
        term->recipe != NULL ? sharer : (size_t)(term->faces[sharer].value - TERM_FIRST_WORD);
    return colour_named(term->words[word]);
}

static int spare_colour(const term_type *term, size_t sharer) {
    bool is_taken[STYLE_KINDS] = {false};
    size_t place = sharer;
    for (size_t i = 0; i < SMALLER(sharer_count(term), MOST_FACES_COMPARED); i++) {
        int style = own_colour(term, i);
        is_taken[style] = true;
        if (i < sharer && style != STYLE_NONE) {
            place--;
        }
    }
    int spare[SPARE_COLOURS];
    size_t count = 0;
    for (size_t i = 0; i < SPARE_COLOURS; i++) {
        if (!is_taken[COLOURS[i].style]) {
            spare[count++] = COLOURS[i].style;
        }
    }
    return count > 0 ? spare[place % count] : STYLE_NEUTRAL;
}

int colours_of_face(const term_type *term, int64_t face) {
    if (term->thing == THING_CARD) {
        return cards_is_red(face) ? STYLE_RED : STYLE_BLACK;
    }
    size_t index = term_index_of(term, face);
    if (term->faces[index].value != face) {
        return STYLE_NONE;
    }
    if (term->thing == THING_COIN) {
        return text_is_same(term_face_text(term, face).text, "heads") ? STYLE_GOLD : STYLE_SILVER;
    }
    int style = own_colour(term, sharer_of(term, index));
    if (style == STYLE_NONE && term->thing != THING_DIE) {
        return spare_colour(term, sharer_of(term, index));
    }
    return style;
}

int colours_of_word(const char *word, const term_type *prop) {
    for (size_t i = 0; prop != NULL && i < prop->face_count; i++) {
        if (text_is_same(term_face_text(prop, prop->faces[i].value).text, word)) {
            return colours_of_face(prop, prop->faces[i].value);
        }
    }
    return colour_named(word);
}

int colours_of_set(const char *name, size_t place) {
    int named = colour_named(name);
    return named != STYLE_NONE ? named : style_of_set((int)(place % STYLE_SETS));
}

/* The style of a set that is most like a colour. STYLE_NONE for the greys, which the odds have. */
static int nearest_set(int style) {
    static const int nearest[STYLE_KINDS] = {
        [STYLE_BLUE] = STYLE_SET_A,   [STYLE_RED] = STYLE_SET_B,   [STYLE_PURPLE] = STYLE_SET_C,
        [STYLE_GOLD] = STYLE_SET_D,   [STYLE_BROWN] = STYLE_SET_D, [STYLE_YELLOW] = STYLE_SET_D,
        [STYLE_ORANGE] = STYLE_SET_D, [STYLE_CYAN] = STYLE_SET_E,  [STYLE_PINK] = STYLE_SET_F,
        [STYLE_GREEN] = STYLE_SET_G};
    return style_is_of_set(style) ? style : nearest[style];
}

/* Takes a set's colour, and the style that is most like it. If it cannot, the set has none. */
static void claim(bool *is_taken, int *style) {
    if (is_taken[*style] || nearest_set(*style) == STYLE_NONE) {
        *style = STYLE_NONE;
        return;
    }
    is_taken[*style] = true;
    is_taken[nearest_set(*style)] = true;
}

void colours_set_apart(int *styles, size_t count) {
    bool is_taken[STYLE_KINDS] = {false};
    for (size_t i = 0; i < count; i++) {
        if (style_is_named_colour(styles[i])) {
            claim(is_taken, &styles[i]);
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (style_is_of_set(styles[i])) {
            claim(is_taken, &styles[i]);
        }
    }
    for (size_t i = 0; i < count; i++) {
        for (int set = 0; set < STYLE_SETS && styles[i] == STYLE_NONE; set++) {
            styles[i] = style_of_set(set);
            claim(is_taken, &styles[i]);
        }
    }
}
