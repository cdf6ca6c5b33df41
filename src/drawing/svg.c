#include "boxcars/drawing/svg.h"

#include "boxcars/support/text.h"

#include <stdlib.h>
#include <string.h>

void svg_escaped(FILE *stream, const char *text) {
    static const char special[] = "<>&\"";
    static const char *const entities[] = {"&lt;", "&gt;", "&amp;", "&quot;"};
    char *shown = text_shown(text);
    for (const char *at = shown; *at != '\0'; at++) {
        const char *found = strchr(special, *at);
        if (found != NULL) {
            fputs(entities[found - special], stream);
        } else {
            fputc(*at, stream);
        }
    }
    free(shown);
}

void svg_text(FILE *stream, double x, double y, int size, const char *attributes,
              const char *text) {
    fprintf(stream, "<text x=\"%.1f\" y=\"%.1f\" font-size=\"%d\" %s>", x, y, size, attributes);
    svg_escaped(stream, text);
    fputs("</text>\n", stream);
}
