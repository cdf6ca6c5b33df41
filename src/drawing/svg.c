#include "boxcars/drawing/svg.h"

#include "boxcars/report/writers/markup.h"

void svg_escaped(FILE *stream, const char *text) {
    markup_text((markup_type){stream, .is_html = true}, text);
}

void svg_text(FILE *stream, double x, double y, int size, const char *attributes,
              const char *text) {
    fprintf(stream, "<text x=\"%.1f\" y=\"%.1f\" font-size=\"%d\" %s>", x, y, size, attributes);
    svg_escaped(stream, text);
    fputs("</text>\n", stream);
}
