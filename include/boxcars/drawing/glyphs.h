/* Capitals, digits and some signs, in square dots. Digits, -, =, ?, H and T are 3 dots wide. */
#pragma once

#include <stdbool.h>
#include <wchar.h>

enum { GLYPHS_HEIGHT = 5 };

/* A small letter has the glyph of its capital. 0 if there is none. */
int glyphs_width(wchar_t character);

/* It must have a glyph. */
bool glyphs_have_dot(wchar_t character, int x, int y);
