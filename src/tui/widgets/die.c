#include "boxcars/tui/widgets/die.h"

#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <math.h>
#include <string.h>

enum { SOLID_HEIGHT = 7, GLYPH_WIDTH = 3, GLYPH_HEIGHT = 5 };

/* In octal, each digit is one row of three dots. */
static const int PIPS[] = {0, 0020, 0401, 0421, 0505, 0525, 0555};
static const int NUMERALS[] = {075557, 026227, 071747, 071717, 055711,
                               074717, 074757, 071111, 075757, 075717};
static const int MINUS_SIGN = 000700;

/* A face in square dots, two to a cell. */
typedef struct {
    int width;
    int height;
    int pips; /* 0 for numerals */
    phrase_type digits;
    int scale; /* dots for each dot of a numeral */
} face_picture_type;

const char *const die_status_symbols[DIE_STATUS_KINDS] = {"", "r", "x", "!", "*"};
const char *const die_status_meanings[DIE_STATUS_KINDS] = {"", "rerolled", "dropped", "exploded",
                                                           "counted"};

static bool has_pips(const term_type *term) {
    return term->faces[0].value >= 1 && term->faces[term->face_count - 1].value <= 6;
}

int die_width(const term_type *term, int height) {
    int digits = LARGER(text_width(number_plain(term->faces[0].value).text),
                        text_width(number_plain(term->faces[term->face_count - 1].value).text));
    if (height == 1) {
        return digits + 3;
    }
    return LARGER(height < SOLID_HEIGHT ? 2 * height - 1 : 2 * height,
                  digits + (height == 3 ? 4 : 2));
}

static bool is_in_pip(const face_picture_type *picture, int x, int y) {
    /* Whole numbers of dots, so that every pip comes out the same shape. */
    int size = LARGER(2 * (int)lround(picture->height * 0.095), 2);
    int pitch = (int)lround(picture->height * 0.27);
    for (int pip = 0; pip < 9; pip++) {
        int row = pip / 3;
        double across = x + 0.5 - (picture->width / 2.0 + (pip % 3 - 1) * pitch);
        double down = y + 0.5 - (picture->height / 2.0 + (row - 1) * pitch);
        if ((picture->pips >> (8 - pip) & 1) && hypot(across, down) <= size / 2.0) {
            return true;
        }
    }
    return false;
}

static bool is_in_numeral(const face_picture_type *picture, int x, int y) {
    int length = (int)strlen(picture->digits.text);
    int scale = picture->scale;
    x -= (picture->width - ((GLYPH_WIDTH + 1) * length - 1) * scale) / 2;
    y -= (picture->height - GLYPH_HEIGHT * scale) / 2;
    int place = x / scale / (GLYPH_WIDTH + 1);
    int column = x / scale % (GLYPH_WIDTH + 1);
    if (x < 0 || y < 0 || place >= length || column == GLYPH_WIDTH || y / scale >= GLYPH_HEIGHT) {
        return false;
    }
    char digit = picture->digits.text[place];
    int glyph = digit == '-' ? MINUS_SIGN : NUMERALS[digit - '0'];
    return glyph >> (GLYPH_WIDTH * GLYPH_HEIGHT - 1 - GLYPH_WIDTH * (y / scale) - column) & 1;
}

static bool is_marking(const face_picture_type *picture, int x, int y) {
    return picture->pips != 0 ? is_in_pip(picture, x, y) : is_in_numeral(picture, x, y);
}

static bool is_body(const face_picture_type *picture, int x, int y) {
    double radius = fmax(picture->height / 7.0, 2);
    double across = fmax(radius - fmin(x + 0.5, picture->width - x - 0.5), 0);
    double down = fmax(radius - fmin(y + 0.5, picture->height - y - 0.5), 0);
    return hypot(across, down) <= radius && !is_marking(picture, x, y);
}

static void draw_outline(area_type area, int style) {
    for (int y = 0; y < area.height; y++) {
        static const char *const edges[][3] = {{"│", " ", "│"}, {"╭", "─", "╮"}, {"╰", "─", "╯"}};
        const char *const *edge = edges[(y == 0) + 2 * (y == area.height - 1)];
        canvas_text(area, 0, y, style, edge[0]);
        canvas_repeat(area, 1, y, area.width - 2, style, edge[1]);
        canvas_text(area, area.width - 1, y, style, edge[2]);
    }
}

static void draw_large(area_type area, const face_picture_type *picture, int style, bool is_solid) {
    static const char *const halves[] = {" ", "▀", "▄", "█"};
    bool (*is_inked)(const face_picture_type *, int, int) = is_solid ? is_body : is_marking;
    if (!is_solid) {
        draw_outline(area, style);
    }
    for (int y = 0; y < area.height; y++) {
        for (int x = 0; x < area.width; x++) {
            int inked = is_inked(picture, x, 2 * y) + 2 * is_inked(picture, x, 2 * y + 1);
            if (inked != 0) {
                canvas_text(area, x, y, style, halves[inked]);
            }
        }
    }
}

void die_draw(area_type area, rolled_die_type die, int style, bool is_blank) {
    bool is_out = die.status == DIE_DROPPED || die.status == DIE_REROLLED;
    face_picture_type picture = {.width = area.width, .height = 2 * area.height, .scale = 1};
    style = is_out ? STYLE_FAINT : style;
    if (!is_blank) {
        picture.digits = number_plain(die.face);
        picture.pips = has_pips(die.term) ? PIPS[die.face] : 0;
        int dots_across = (GLYPH_WIDTH + 1) * LARGER(text_width(picture.digits.text), 2) - 1;
        picture.scale =
            SMALLER((picture.width - 3) / dots_across, (picture.height - 4) / GLYPH_HEIGHT);
    }
    if (area.height == 1) {
        canvas_text(area, 0, 0, style,
                    text_phrase("[%*s]%s", area.width - 3, picture.digits.text,
                                die_status_symbols[die.status])
                        .text);
        return;
    }
    if (area.height >= SOLID_HEIGHT && (picture.pips != 0 || picture.scale > 0)) {
        draw_large(area, &picture, style, !is_out && !canvas_is_ascii());
    } else if (area.height == 5 && picture.pips != 0) {
        draw_outline(area, style);
        for (int pip = 0; pip < 9; pip++) {
            canvas_text(area, 2 + 2 * (pip % 3), 1 + pip / 3, style,
                        picture.pips >> (8 - pip) & 1 ? "●" : "");
        }
    } else {
        draw_outline(area, style);
        canvas_text_centred(area, area.height / 2, is_out ? STYLE_FAINT : STYLE_STRONG,
                            picture.digits.text);
    }
    if (die.status != DIE_PLAIN) {
        const char *meaning = die_status_meanings[die.status];
        bool has_room = text_width(meaning) + 1 <= area.width;
        canvas_text_centred(area, area.height - 1, STYLE_STRONG,
                            has_room ? meaning : die_status_symbols[die.status]);
    }
}
