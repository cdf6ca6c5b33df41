#include "boxcars/drawing/glyphs.h"

#include "boxcars/support/text.h"

#include <string.h>

/* Five rows of dots, from the top, with a space between them. */
/* clang-format off */
static const char *const GLYPHS[TEXT_ASCII] = {
    ['!'] = "# # # . #",
    ['"'] = "#.# #.# ... ... ...",
    ['%'] = "##..# ##.#. ..#.. .#.## #..##",
    ['\''] = "# # . . .",
    ['('] = ".# #. #. #. .#",
    [')'] = "#. .# .# .# #.",
    ['*'] = "... #.# .#. #.# ...",
    ['+'] = "... .#. ### .#. ...",
    [','] = ".. .. .. .# #.",
    ['-'] = "... ... ### ... ...",
    ['.'] = ". . . . #",
    ['/'] = "..# ..# .#. #.. #..",
    ['0'] = "### #.# #.# #.# ###",
    ['1'] = ".#. ##. .#. .#. ###",
    ['2'] = "### ..# ### #.. ###",
    ['3'] = "### ..# ### ..# ###",
    ['4'] = "#.# #.# ### ..# ..#",
    ['5'] = "### #.. ### ..# ###",
    ['6'] = "### #.. ### #.# ###",
    ['7'] = "### ..# .#. .#. .#.",
    ['8'] = "### #.# ### #.# ###",
    ['9'] = "### #.# ### ..# ###",
    [':'] = ". # . # .",
    [';'] = ".. .# .. .# #.",
    ['<'] = "..# .#. #.. .#. ..#",
    ['='] = "... ### ... ### ...",
    ['>'] = "#.. .#. ..# .#. #..",
    ['?'] = "### ..# .#. ... .#.",
    ['A'] = ".#. #.# ### #.# #.#",
    ['B'] = "##. #.# ##. #.# ##.",
    ['C'] = ".## #.. #.. #.. .##",
    ['D'] = "##. #.# #.# #.# ##.",
    ['E'] = "### #.. ##. #.. ###",
    ['F'] = "### #.. ##. #.. #..",
    ['G'] = ".### #... #.## #..# .##.",
    ['H'] = "#.# #.# ### #.# #.#",
    ['I'] = "# # # # #",
    ['J'] = "..# ..# ..# #.# .#.",
    ['K'] = "#..# #.#. ##.. #.#. #..#",
    ['L'] = "#.. #.. #.. #.. ###",
    ['M'] = "#...# ##.## #.#.# #...# #...#",
    ['N'] = "#..# ##.# #.## #..# #..#",
    ['O'] = ".##. #..# #..# #..# .##.",
    ['P'] = "##. #.# ##. #.. #..",
    ['Q'] = ".##. #..# #..# #.#. .#.#",
    ['R'] = "##. #.# ##. #.# #.#",
    ['S'] = ".## #.. .#. ..# ##.",
    ['T'] = "### .#. .#. .#. .#.",
    ['U'] = "#.# #.# #.# #.# ###",
    ['V'] = "#.# #.# #.# #.# .#.",
    ['W'] = "#...# #...# #.#.# ##.## #...#",
    ['X'] = "#.# #.# .#. #.# #.#",
    ['Y'] = "#.# #.# .#. .#. .#.",
    ['Z'] = "### ..# .#. #.. ###",
    ['|'] = "# # # # #",
};
static const char DIVISION[] = ".#. ... ### ... .#.";
static const char ALMOST_EQUAL[] = ".#.# #.#. .... .#.# #.#.";
/* clang-format on */

static const char *glyph_of(wchar_t character) {
    static const wchar_t typeset[] = L"‘’“”–−×";
    static const wchar_t typed[] = L"''\"\"--*";
    if (character == L'÷') {
        return DIVISION;
    }
    if (character == L'≈') {
        return ALMOST_EQUAL;
    }
    const wchar_t *found = character < TEXT_ASCII ? NULL : wcschr(typeset, character);
    if (found != NULL) {
        character = typed[found - typeset];
    }
    if (character >= 'a' && character <= 'z') {
        character = character - 'a' + 'A';
    }
    return character < TEXT_ASCII ? GLYPHS[character] : NULL;
}

int glyphs_width(wchar_t character) {
    const char *glyph = glyph_of(character);
    return glyph != NULL ? (int)strcspn(glyph, " ") : 0;
}

bool glyphs_have_dot(wchar_t character, int x, int y) {
    return glyph_of(character)[y * (glyphs_width(character) + 1) + x] == '#';
}
