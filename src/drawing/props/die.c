/* A die at rest. */
#include "boxcars/drawing/props/die.h"

#include "boxcars/drawing/numerals.h"
#include "boxcars/drawing/props/card.h"
#include "boxcars/drawing/props/die_face.h"
#include "boxcars/drawing/props/die_status.h"
#include "boxcars/support/memory.h"

enum { NARROWEST_SHAPED = 7 };

area_type die_extent_for(int characters, int size) {
    static const int widths[DIE_FIRST_LARGE_SIZE] = {3, 5, 7, 9};
    static const int heights[DIE_FIRST_LARGE_SIZE] = {1, 3, 3, 5};
    if (size >= DIE_FIRST_LARGE_SIZE) {
        int height = size - DIE_FIRST_LARGE_SIZE + DIE_TALLEST_SMALL + 1;
        return (area_type){.width = LARGER(2 * height, characters + 2), .height = height};
    }
    /* An even number of digits sits in the middle of an even width. */
    int width = characters % 2 == 0 ? widths[size] + 1 : widths[size];
    return (area_type){.width = LARGER(width, characters + 2), .height = heights[size]};
}

area_type die_extent(const term_type *term, int size) {
    area_type extent = die_extent_for(die_face_characters(term), size);
    if (term->thing == THING_CARD) {
        extent.width = card_width(extent.height);
    }
    return extent;
}

static void draw_in_halves(grid_type *grid, area_type place, const die_face_type *face, int style) {
    int left = (place.width - face->width) / 2;
    for (int y = 0; y < face->height; y++) {
        for (int x = 0; x < face->width; x++) {
            spot_kind spot = die_face_spot(face, x + 0.5, y + 0.5);
            if (spot != SPOT_OUTSIDE) {
                grid_half(grid, place, left + x, y, die_face_style(grid, spot, style, 0));
            }
        }
    }
}

static void draw_in_cells(grid_type *grid, area_type place, int style) {
    /* The larger of the small dice ends in half a cell, which makes it about square. */
    bool has_halves = place.height == DIE_TALLEST_SMALL && !grid->is_ascii;
    for (int y = 0; y < place.height; y++) {
        for (int x = 0; x < place.width; x++) {
            if (has_halves && y == 0) {
                grid_half(grid, place, x, 1, style);
            } else if (has_halves && y == place.height - 1) {
                grid_half(grid, place, x, 2 * y, style);
            } else {
                grid_paint(grid, place, x, y, style);
            }
        }
    }
}

static void write_status(grid_type *grid, area_type place, die_status_kind status, int style,
                         bool is_shaped) {
    const char *meaning = die_status_meanings[status];
    const char *symbol = die_status_symbols[status];
    if (place.height > DIE_TALLEST_SMALL && text_width(meaning) + 2 <= place.width) {
        grid_write_on(grid, place, (place.width - text_width(meaning)) / 2, place.height - 1, style,
                      meaning);
    } else if (is_shaped) {
        grid_write_on(grid, place, place.width - 2, place.height / 2, style, symbol);
    } else {
        int top_whole_row = place.height == DIE_TALLEST_SMALL ? 1 : 0;
        grid_write_on(grid, place, place.width - 1, top_whole_row, style, symbol);
    }
}

void die_draw(grid_type *grid, area_type place, rolled_die_type die, int style, bool is_blank) {
    die_face_type face =
        die_face_make(grid, die.term, is_blank ? NULL : &die.face, place.width, 2 * place.height);
    bool is_shaped = face.outline != NULL && place.width >= NARROWEST_SHAPED &&
                     place.height > (grid->is_ascii ? 3 : 1);
    bool is_large = place.height > DIE_TALLEST_SMALL;
    if (is_blank) {
        face.numeral = text_phrase("?");
        face.scale = numerals_scale(grid, 1, place.width / 3, place.height);
    }
    if (is_large || is_shaped) {
        if (!is_large) {
            face.scale = 0;
        }
        draw_in_halves(grid, place, &face, style);
    } else {
        draw_in_cells(grid, place, style);
    }
    if (face.pips != 0 && !is_large && place.height > 1) {
        int pitch = place.width < NARROWEST_SHAPED ? 1 : 2;
        for (int pip = 0; pip < 9; pip++) {
            bool has_pip = ((face.pips >> (8 - pip)) & 1) != 0;
            if (has_pip) {
                grid_write_on(grid, place, place.width / 2 + pitch * (pip % 3 - 1),
                              place.height / 2 + pip / 3 - 1, style, "●");
            }
        }
    } else if (!(is_large && (face.pips != 0 || face.scale > 0))) {
        phrase_type numeral = is_blank ? face.numeral : die_face_text(die.term, die.face);
        grid_write_on(grid, place, (place.width - text_width(numeral.text) + 1) / 2,
                      (int)(place.height * (is_shaped ? die_face_middle(&face) : 0.5)), style,
                      numeral.text);
    }
    write_status(grid, place, die.status, style, is_shaped);
}
