#include "boxcars/drawing/svg.h"

#include "boxcars/support/text.h"

#include <stdlib.h>

void svg_escaped(FILE *stream, const char *text) {
    static const char *const entities[TEXT_ASCII] = {
        ['<'] = "&lt;", ['>'] = "&gt;", ['&'] = "&amp;", ['"'] = "&quot;"};
    char *escaped = text_escaped(text, "\\x%02x", entities);
    fputs(escaped, stream);
    free(escaped);
}

void svg_text(FILE *stream, double x, double y, int size, const char *attributes,
              const char *text) {
    fprintf(stream, "<text x=\"%.1f\" y=\"%.1f\" font-size=\"%d\" %s>", x, y, size, attributes);
    svg_escaped(stream, text);
    fputs("</text>\n", stream);
}
