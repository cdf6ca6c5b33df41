#include "boxcars/drawing/figures/paint.h"

/* The colour of each style. Styles that are left out are grey. */
static const unsigned COLOURS[STYLE_KINDS] = {
    [STYLE_SET_A] = 0x005a9c,  [STYLE_SET_B] = 0xb01818,  [STYLE_SET_C] = 0x7a1fa0,
    [STYLE_SET_D] = 0x7a5c00,  [STYLE_SET_E] = 0x00857c,  [STYLE_SET_F] = 0xd8388c,
    [STYLE_SET_G] = 0x4c8400,  [STYLE_SET_H] = 0x6060f0,  [STYLE_RED] = 0xc01818,
    [STYLE_ORANGE] = 0xc84c00, [STYLE_GREEN] = 0x187020,  [STYLE_BLUE] = 0x1048c0,
    [STYLE_PURPLE] = 0x6a1fa8, [STYLE_BROWN] = 0x74481c,  [STYLE_BLACK] = 0x202020,
    [STYLE_YELLOW] = 0xf8e020, [STYLE_GOLD] = 0xe8b818,   [STYLE_PINK] = 0xf8a0c0,
    [STYLE_CYAN] = 0x58d0d8,   [STYLE_SILVER] = 0xe0e0e4, [STYLE_WHITE] = 0xffffff,
    [STYLE_CHOSEN] = 0xb04800, [STYLE_LIT] = 0x187020};

static unsigned colour_of(paint_kind paint, int style) {
    return paint == PAINT_COLOUR ? COLOURS[style_first_tone(style & ~STYLE_INVERSE)] : 0;
}

static phrase_type shade_of(paint_kind paint, int style) {
    static const unsigned blues[STYLE_SHADES] = {0xf4f8fc, 0xd8e8f6, 0xb4d4ec, 0x88b8e0,
                                                 0x3878b8, 0x2060a4, 0x104888, 0x083068};
    static const unsigned greys[STYLE_SHADES] = {0xf8f8f8, 0xe4e4e4, 0xd0d0d0, 0xb4b4b4,
                                                 0x747474, 0x5c5c5c, 0x444444, 0x2c2c2c};
    const unsigned *shades = paint == PAINT_COLOUR ? blues : greys;
    return text_phrase("#%06x", shades[style - STYLE_SHADE]);
}

phrase_type paint_fill(paint_kind paint, int style, fill_kind fill) {
    if (style_is_shade(style)) {
        return shade_of(paint, style);
    }
    static const char *const greys[] = {[FILL_SOLID] = "#444",
                                        [FILL_HATCHED] = "#bbb",
                                        [FILL_LIGHT] = "#eee",
                                        [FILL_NONE] = "white"};
    static const double strengths[] = {
        [FILL_SOLID] = 1, [FILL_HATCHED] = 0.35, [FILL_LIGHT] = 0.25, [FILL_NONE] = 0};
    unsigned colour = colour_of(paint, style);
    if (colour == 0) {
        return text_phrase("%s", greys[fill]);
    }
    unsigned mixed = 0;
    /* Red, green and blue take a byte each. A weak fill moves each of them towards white. */
    for (int shift = 0; shift < 24; shift += 8) {
        unsigned darkness = 255 - ((colour >> shift) & 255);
        unsigned lightness = 255 - (unsigned)(darkness * strengths[fill]);
        mixed |= lightness << shift;
    }
    return text_phrase("#%06x", mixed);
}

bool paint_is_dark(paint_kind paint, int style, fill_kind fill) {
    if (style_is_shade(style)) {
        return !style_is_pale(style);
    }
    return fill == FILL_SOLID && (paint == PAINT_GREY || !style_is_pale(style));
}
