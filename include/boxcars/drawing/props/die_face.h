/* What one face of a die looks like, in half cells: its outline, and its pips or numeral. */
#pragma once

#include "boxcars/core/notation/term.h"
#include "boxcars/drawing/grid.h"

typedef struct die_outline die_outline_type;

typedef struct {
    int width;
    int height;
    const die_outline_type *outline; /* NULL for a square */
    int pips;                        /* nine bits, row by row; 0 for a numeral or a blank */
    int pip_size;
    phrase_type numeral;
    int scale; /* the numeral's scale; 0 if it is too small for dots, and must be text */
} die_face_type;

typedef enum { SPOT_OUTSIDE, SPOT_RIM, SPOT_BODY, SPOT_MARKING } spot_kind;

bool die_face_has_pips(const term_type *term);
bool die_face_is_square(const term_type *term);

phrase_type die_face_text(const term_type *term, int64_t value);

/* The first character of a face that fits one cell and stands for no earlier face; or else a
 * dot. */
wchar_t die_face_initial(const term_type *term, int64_t value);

/* How many characters the die's longest face has. */
int die_face_characters(const term_type *term);

/* Makes a face, which is blank if `value` is NULL. It may be a dot smaller than is asked, to keep
 * its pips in the middle. */
die_face_type die_face_make(const grid_type *grid, const term_type *term, const int64_t *value,
                            int width, int height);

/* What is at a point, measured from the top left corner. */
spot_kind die_face_spot(const die_face_type *face, double x, double y);

/* How far down a numeral's middle is, from 0 to 1. */
double die_face_middle(const die_face_type *face);

/* The style of a spot on a die of this style and tone. */
int die_face_style(const grid_type *grid, spot_kind spot, int style, int tone);
