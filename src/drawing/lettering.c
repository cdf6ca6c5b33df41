#include "boxcars/drawing/lettering.h"

#include "boxcars/drawing/glyphs.h"

#include <limits.h>

enum { LINE_PITCH = GLYPHS_HEIGHT + 1, WORD_GAP = 3 };

/* The width of a word in dots, or -1 if one of its characters has no glyph. */
static int width_of_word(const char *word) {
    int width = -1;
    while (*word != '\0' && *word != ' ') {
        int own = glyphs_width(text_next(&word));
        if (own == 0) {
            return -1;
        }
        width += own + 1;
    }
    return width;
}

static void draw_glyph(grid_type *grid, area_type area, int style, wchar_t character,
                       area_type dots, int scale) {
    for (int y = 0; y < GLYPHS_HEIGHT * scale; y++) {
        for (int x = 0; x < dots.width * scale; x++) {
            if (glyphs_have_dot(character, x / scale, y / scale)) {
                grid_half(grid, area, dots.x * scale + x, dots.y * scale + y, style);
            }
        }
    }
}

/* Draws the text or, with no grid, only measures it. Returns the dots that it takes: the width of
 * its last line, and the height of all. Both are 0 if it cannot be set. */
static area_type typeset(grid_type *grid, area_type area, int style, const char *text, int scale) {
    area_type dots = {0};
    while (*text != '\0') {
        int width = *text == ' ' ? 0 : width_of_word(text);
        if (width < 0 || width * scale > area.width) {
            return (area_type){0};
        }
        if ((dots.x + width) * scale > area.width) {
            dots = (area_type){.y = dots.y + LINE_PITCH};
        }
        while (*text != '\0' && *text != ' ') {
            wchar_t character = text_next(&text);
            dots.width = glyphs_width(character);
            if (grid != NULL) {
                draw_glyph(grid, area, style, character, dots, scale);
            }
            dots.x += dots.width + 1;
        }
        dots.x += WORD_GAP - 1;
        if (*text == ' ') {
            text++;
        }
    }
    return (area_type){.width = dots.x - WORD_GAP, .height = dots.y + LINE_PITCH};
}

static area_type measure(const grid_type *grid, const char *text, int width, int scale) {
    if (grid->is_ascii && scale % 2 == 1) { /* ASCII has only whole cells */
        return (area_type){0};
    }
    return typeset(NULL, (area_type){.width = width}, STYLE_NONE, text, scale);
}

int lettering_height(const grid_type *grid, const char *text, int width, int scale) {
    area_type dots = measure(grid, text, width, scale);
    return dots.height > 0 ? dots.height * scale / 2 : INT_MAX;
}

int lettering_width(const grid_type *grid, const char *text, int scale) {
    area_type dots = measure(grid, text, INT_MAX, scale);
    return dots.width > 0 ? dots.width * scale : INT_MAX;
}

void lettering_draw(grid_type *grid, area_type area, int style, const char *text, int scale) {
    typeset(grid, area, style, text, scale);
}
