/* Colours on paper. A fill is as dark in colour as it is in grey, so a photocopy loses nothing. */
#pragma once

#include "boxcars/drawing/figures/figure.h"

typedef enum { PAINT_GREY, PAINT_COLOUR } paint_kind;

/* The colour of a fill, as SVG names it. */
phrase_type paint_fill(paint_kind paint, int style, fill_kind fill);

/* True if writing on a fill must be white. */
bool paint_is_dark(paint_kind paint, int style, fill_kind fill);
