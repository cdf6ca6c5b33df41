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

/* Draws the text or, with no grid, only measures it. Returns the lines that it takes, or 0 if it
 * cannot be set. */
static int typeset(grid_type *grid, area_type area, int style, const char *text, int scale) {
    area_type dots = {0};
    while (*text != '\0') {
        int width = *text == ' ' ? 0 : width_of_word(text);
        if (width < 0 || width * scale > area.width) {
            return 0;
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
    return dots.y / LINE_PITCH + 1;
}

int lettering_height(const grid_type *grid, const char *text, int width, int scale) {
    int lines =
        grid->is_ascii ? 0 : typeset(NULL, (area_type){.width = width}, STYLE_NONE, text, scale);
    return lines > 0 ? lines * LINE_PITCH * scale / 2 : INT_MAX;
}

void lettering_draw(grid_type *grid, area_type area, int style, const char *text, int scale) {
    typeset(grid, area, style, text, scale);
}
