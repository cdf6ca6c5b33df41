/* Text in an SVG picture. */
#ifndef BOXCARS_DRAWING_SVG_H
#define BOXCARS_DRAWING_SVG_H

#include <stdio.h>

/* `attributes` is ours and goes in as it is; the text is escaped. */
void svg_text(FILE *stream, double x, double y, int size, const char *attributes, const char *text);
void svg_escaped(FILE *stream, const char *text);

#endif
