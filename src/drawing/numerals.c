#include "boxcars/drawing/numerals.h"

#include "boxcars/support/memory.h"

#include <string.h>

enum { GLYPH_WIDTH = 3, PITCH = GLYPH_WIDTH + 1 };

/* In octal, each digit is one row of three dots. */
static const char CHARACTERS[] = "0123456789-=?HT";
static const int GLYPHS[] = {075557, 026227, 071747, 071717, 055711, 074717, 074757, 071222,
                             075757, 075717, 000700, 007070, 071202, 055755, 072222};

int numerals_width(int characters, int scale) {
    return (PITCH * characters - 1) * scale;
}

int numerals_scale(const grid_type *grid, int characters, int width, int height) {
    int scale = SMALLER(width / numerals_width(characters, 1), height / NUMERALS_HEIGHT);
    return scale - (grid->is_ascii ? scale % 2 : 0);
}

bool numerals_cover(const char *text, int scale, int x, int y) {
    if (x < 0 || y < 0 || x >= numerals_width((int)strlen(text), scale) ||
        y >= NUMERALS_HEIGHT * scale || x / scale % PITCH == GLYPH_WIDTH) {
        return false;
    }
    int glyph = GLYPHS[strchr(CHARACTERS, text[x / scale / PITCH]) - CHARACTERS];
    int dot = GLYPH_WIDTH * (y / scale) + x / scale % PITCH;
    return glyph >> (GLYPH_WIDTH * NUMERALS_HEIGHT - 1 - dot) & 1;
}

void numerals_draw(grid_type *grid, area_type area, int style, const char *text, int scale) {
    int top = (2 * area.height - NUMERALS_HEIGHT * scale) / 2;
    for (int y = 0; y < 2 * area.height; y++) {
        for (int x = 0; x < area.width; x++) {
            if (numerals_cover(text, scale, x, y - top)) {
                grid_half(grid, area, x, y, style);
            }
        }
    }
}
