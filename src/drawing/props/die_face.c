#include "boxcars/drawing/props/die_face.h"

#include "boxcars/core/notation/cards.h"
#include "boxcars/drawing/numerals.h"
#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <math.h>
#include <string.h>
#include <wchar.h>

/* In octal, each digit is one row of three pips. */
static const int PIPS[] = {0, 0020, 0401, 0421, 0505, 0525, 0555};

/* A round pip that is smaller than SMALLEST_ROUND_PIP comes out as a plus sign. */
enum { SMALLEST_ROUND_PIP = 5, SMALLEST_WITH_RIM = 14, WIDEST_WORD = 9, MOST_INITIALS = 26 };

/* The right half of a shape in a square from -1 to 1: its width at some heights, going down. */
typedef struct {
    double y[4];
    double x[4];
} profile_type;

struct die_outline {
    size_t sides;
    profile_type whole;
    profile_type front; /* the face that is up; the rest is the rim */
    double middle;
    double numeral_share; /* the share of the die's width that a numeral may take */
};

/* clang-format off */
static const die_outline_type OUTLINES[] = {
    {4,  {{-1, 1, 1, 1}, {0.05, 1.08, 0, 0}},     {{-0.7, 0.85, 0.85, 0.85}, {0, 0.82, 0, 0}},   0.68, 0.42},
    {8,  {{-1, 0, 0, 1}, {0.17, 1.05, 1.05, 0.17}},  {{-0.9, 0, 0, 0.9}, {0, 0.9, 0.9, 0}},         0.5,  0.48},
    {10, {{-1, 0.1, 0.45, 1}, {0.1, 1, 1, 0.1}},  {{-1, 0.35, 0.35, 0.75}, {0, 0.72, 0.72, 0}},  0.55, 0.55},
    {12, {{-1, -0.25, -0.25, 1}, {0.1, 1.05, 1.05, 0.62}}, {{-0.75, -0.2, -0.2, 0.78}, {0, 0.8, 0.8, 0.48}}, 0.55, 0.6},
    {20, {{-1, -0.5, 0.5, 1}, {0.1, 0.95, 0.95, 0.1}}, {{-0.95, 0.55, 0.55, 0.55}, {0, 0.92, 0, 0}}, 0.5, 0.6},
};
/* clang-format on */

static const die_outline_type *outline_of(const term_type *term) {
    if (term_is_stand_in(term) || term->scale > 1) {
        return NULL;
    }
    /* A die numbered from 1 goes by its faces alone, or its shape would show it is loaded. */
    bool is_from_one = term->faces[0].value == 1 &&
                       term->faces[term->face_count - 1].value == (int64_t)term->face_count;
    size_t sides = is_from_one ? term->face_count : term->total_weight;
    for (size_t i = 0; i < LENGTH_OF(OUTLINES); i++) {
        if (OUTLINES[i].sides == sides && !term_has_words(term) && die_face_characters(term) <= 2) {
            return &OUTLINES[i];
        }
    }
    return NULL;
}

bool die_face_is_square(const term_type *term) {
    return outline_of(term) == NULL;
}

bool die_face_has_pips(const term_type *term) {
    return term->scale <= 1 && term->faces[0].value >= 1 &&
           term->faces[term->face_count - 1].value <= 6 && die_face_is_square(term);
}

phrase_type die_face_text(const term_type *term, int64_t value) {
    if (term->thing == THING_CARD) {
        return cards_corner(value);
    }
    phrase_type text = term_face_text(term, value);
    return term_has_words(term) ? text_shortened(text.text, WIDEST_WORD) : text;
}

wchar_t die_face_initial(const term_type *term, int64_t value) {
    wchar_t taken[MOST_INITIALS + 1] = {0};
    for (size_t i = 0; i < SMALLER(term->face_count, MOST_INITIALS); i++) {
        phrase_type face = term_face_text(term, term->faces[i].value);
        taken[i] = L'·';
        const char *text = face.text;
        while (*text != '\0' && taken[i] == L'·') {
            wchar_t letter = text_next(&text);
            bool fits = text_is_printable(letter) && text_character_width(letter) == 1;
            if (fits && letter != L' ' && wcschr(taken, letter) == NULL) {
                taken[i] = letter;
            }
        }
        if (term->faces[i].value == value) {
            return taken[i];
        }
    }
    return L'·';
}

int die_face_characters(const term_type *term) {
    if (term->thing == THING_CARD) {
        return CARDS_WIDEST_CORNER;
    }
    if (term_has_words(term)) {
        int widest = 0;
        for (size_t i = 0; i < term->face_count && widest < WIDEST_WORD; i++) {
            widest =
                LARGER(widest, text_width(term->words[term->faces[i].value - TERM_FIRST_WORD]));
        }
        return SMALLER(widest, WIDEST_WORD);
    }
    if (term->scale > 1) { /* the longest decimal need not be at either end */
        int widest = 0;
        for (size_t i = 0; i < term->face_count; i++) {
            widest = LARGER(widest, text_width(term_face_text(term, term->faces[i].value).text));
        }
        return widest;
    }
    return LARGER(number_width(term->faces[0].value),
                  number_width(term->faces[term->face_count - 1].value));
}

die_face_type die_face_make(const grid_type *grid, const term_type *term, const int64_t *value,
                            int width, int height) {
    die_face_type face = {width, height, .outline = outline_of(term)};
    if (die_face_has_pips(term)) {
        face.pips = value != NULL ? PIPS[*value] : 0;
        face.pip_size = LARGER(SMALLER((height - 6) / 3, height / 5), 1);
        if (grid->is_ascii) {
            face.pip_size -= face.pip_size % 2;
        }
        face.height = height - (height - face.pip_size) % 2;
        face.width = face.height;
    } else if (value != NULL && !term_has_words(term)) {
        double share = face.outline != NULL ? face.outline->numeral_share : 0.72;
        face.numeral = term_face_text(term, *value);
        face.scale = numerals_scale(grid, die_face_characters(term), (int)(width * share),
                                    (int)(height * fmin(share, 0.6)));
    }
    return face;
}

double die_face_middle(const die_face_type *face) {
    return face->outline != NULL ? face->outline->middle : 0.5;
}

static bool is_in_pip(const die_face_type *face, double x, double y) {
    double reach = face->pip_size / 2.0;
    double pitch =
        fmin(round(face->height * 0.27), face->height / 2.0 - reach - SMALLER(face->pip_size, 2));
    double across = floor(x) + 0.5 - face->width / 2.0;
    double down = floor(y) + 0.5 - face->height / 2.0;
    int column = (int)CLAMPED(lround(across / pitch), -1, 1);
    int row = (int)CLAMPED(lround(down / pitch), -1, 1);
    across = fabs(across - column * pitch);
    down = fabs(down - row * pitch);
    bool has_pip = ((face->pips >> (4 - 3 * row - column)) & 1) != 0;
    bool is_round = face->pip_size >= SMALLEST_ROUND_PIP;
    double distance = is_round ? hypot(across, down) : fmax(across, down);
    return has_pip && distance <= reach + 0.1;
}

static bool is_in_numeral(const die_face_type *face, double x, double y) {
    int left = (face->width - numerals_width((int)strlen(face->numeral.text), face->scale)) / 2;
    int top =
        (int)lround(face->height * die_face_middle(face) - NUMERALS_HEIGHT * face->scale / 2.0);
    return numerals_cover(face->numeral.text, face->scale, (int)x - left, (int)y - top);
}

static bool is_in_profile(const profile_type *profile, double x, double y) {
    for (int i = 1; i < 4; i++) {
        if (y >= profile->y[i - 1] && y < profile->y[i]) {
            double along = (y - profile->y[i - 1]) / (profile->y[i] - profile->y[i - 1]);
            return fabs(x) <= profile->x[i - 1] + along * (profile->x[i] - profile->x[i - 1]);
        }
    }
    return false;
}

static bool is_in_square(const die_face_type *face, double x, double y) {
    double radius = fmax(face->height / 8.0, 2);
    double across = fmax(radius - fmin(x, face->width - x), 0);
    double down = fmax(radius - fmin(y, face->height - y), 0);
    return across * across + down * down <= radius * radius;
}

static bool is_in_marking(const die_face_type *face, double x, double y) {
    if (face->pips != 0) {
        return is_in_pip(face, x, y);
    }
    return face->scale > 0 && is_in_numeral(face, x, y);
}

spot_kind die_face_spot(const die_face_type *face, double x, double y) {
    const die_outline_type *outline = face->outline;
    double across = 2 * x / face->width - 1;
    double down = 2 * y / face->height - 1;
    if (fabs(across) >= 1 || fabs(down) >= 1) {
        return SPOT_OUTSIDE;
    }
    bool is_inside =
        outline != NULL ? is_in_profile(&outline->whole, across, down) : is_in_square(face, x, y);
    if (!is_inside) {
        return SPOT_OUTSIDE;
    }
    if (is_in_marking(face, x, y)) {
        return SPOT_MARKING;
    }
    bool has_rim = outline != NULL && face->height >= SMALLEST_WITH_RIM;
    return has_rim && !is_in_profile(&outline->front, across, down) ? SPOT_RIM : SPOT_BODY;
}

int die_face_style(const grid_type *grid, spot_kind spot, int style, int tone) {
    if (spot == SPOT_MARKING && style_is_pale(style) && grid_has_colour(grid)) {
        return STYLE_DARK_PIP;
    }
    if (spot == SPOT_MARKING && style_first_tone(style) == STYLE_NEUTRAL &&
        grid->palette < PALETTE_RICH) {
        return STYLE_PIP; /* a hole would be lost once the die is dimmed */
    }
    if (spot == SPOT_MARKING) {
        int marking = tone > 0 && grid->palette == PALETTE_RICH ? STYLE_ODDS : STYLE_PIP;
        return grid_has_colour(grid) ? marking : STYLE_NONE;
    }
    return style_in_tone(style, spot == SPOT_RIM ? tone + 1 : tone);
}
