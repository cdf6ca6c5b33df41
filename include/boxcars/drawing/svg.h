/* Text in an SVG picture. */
#pragma once

#include <stdio.h>

/* `attributes` is ours and goes in as it is; the text is escaped. */
void svg_text(FILE *stream, double x, double y, int size, const char *attributes, const char *text);
void svg_escaped(FILE *stream, const char *text);
