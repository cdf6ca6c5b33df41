#include "boxcars/drawing/figures/svg_shapes.h"

#include "boxcars/support/memory.h"

#include <math.h>

void svg_shapes_polygon(easel_type easel, area_type plot, const mark_type *mark) {
    bool is_outline = mark->fill == FILL_NONE;
    phrase_type colour = paint_fill(easel.paint, mark->style, is_outline ? FILL_SOLID : mark->fill);
    if (is_outline) {
        fprintf(easel.stream,
                "<polygon class=\"outline\" fill=\"none\" stroke=\"%s\" stroke-width=\"3\"",
                colour.text);
    } else {
        fprintf(easel.stream, "<polygon class=\"shape\" fill=\"%s\"",
                mark->style == STYLE_NONE ? "white" : colour.text);
    }
    fputs(" points=\"", easel.stream);
    for (const point_type *at = mark->points; at < mark->points + mark->point_count; at++) {
        fprintf(easel.stream, "%.1f,%.1f ", plot.x + at->x * EASEL_CHARACTER,
                plot.y + at->y * EASEL_LINE);
    }
    fputs("\"/>\n", easel.stream);
}

void svg_shapes_rule(easel_type easel, point_type corner, point_type size) {
    fprintf(easel.stream, "<path class=\"rule\" d=\"M%.1f %.1fl%.1f %.1f\" stroke=\"#555\"/>\n",
            corner.x, corner.y + EASEL_LINE / 2.0, size.x, size.y);
}

/* The type is smaller if the widest of the texts that it lines up with needs that. */
void svg_shapes_centred_text(easel_type easel, const mark_type *mark, point_type corner,
                             point_type size) {
    int characters = LARGER(LARGER(text_width(mark->text), mark->text_width), 1);
    int type_size = (int)(EASEL_TEXT_SIZE * fmin(size.x / (characters * EASEL_CHARACTER), 1));
    bool is_bold = mark->style == STYLE_STRONG || mark->is_bold;
    svg_text(easel.stream, corner.x + size.x / 2, corner.y + size.y / 2 + type_size * 0.35,
             type_size,
             is_bold ? "text-anchor=\"middle\" font-weight=\"bold\"" : "text-anchor=\"middle\"",
             mark->text);
}
