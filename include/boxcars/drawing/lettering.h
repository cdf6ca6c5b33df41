/* Sentences in large capitals, for the back row. A dot is half a cell, times the scale. */
#pragma once

#include "boxcars/drawing/grid.h"

/* The rows that the text takes. INT_MAX if it has a character with no glyph or too long a word, or
 * if the scale needs half cells and the grid has none. */
int lettering_height(const grid_type *grid, const char *text, int width, int scale);

/* The columns that the text takes on one line, or INT_MAX as above. */
int lettering_width(const grid_type *grid, const char *text, int scale);

/* Draws the text, wrapped, from the top left. lettering_height must have found it a height. */
void lettering_draw(grid_type *grid, area_type area, int style, const char *text, int scale);
