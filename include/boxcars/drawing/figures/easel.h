/* What the parts of the SVG back end share. */
#pragma once

#include "boxcars/drawing/figures/paint.h"
#include "boxcars/drawing/svg.h"

/* These sizes are in pixels. */
enum { EASEL_CHARACTER = 10, EASEL_LINE = 22, EASEL_TEXT_SIZE = 15 };

typedef struct {
    FILE *stream;
    paint_kind paint;
} easel_type;

/* `y` is the middle of the line. */
static inline void easel_write(FILE *stream, double x, double y, const char *attributes,
                               const char *text) {
    svg_text(stream, x, y + EASEL_TEXT_SIZE * 0.35, EASEL_TEXT_SIZE, attributes, text);
}
