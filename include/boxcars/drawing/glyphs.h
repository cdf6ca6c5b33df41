/* Capitals, digits and some signs, in square dots. Digits, -, =, ?, H and T are 3 dots wide. */
#pragma once

#include <stdbool.h>
#include <wchar.h>

enum { GLYPHS_HEIGHT = 5 };

/* The width of a character's glyph in dots, or 0 if it has none. A small letter has the glyph of
 * its capital. */
int glyphs_width(wchar_t character);

/* True if the character's glyph, which must exist, has a dot at this place. */
bool glyphs_have_dot(wchar_t character, int x, int y);
