#include "boxcars/drawing/figures/svg_patches.h"

static const char *class_of(const mark_type *mark) {
    if (mark->kind == MARK_PATCH) {
        return "patch";
    }
    return mark->kind == MARK_SPAN ? "span" : "tag";
}

static void draw_box(FILE *stream, const char *class, point_type corner, point_type size,
                     const char *attributes) {
    fprintf(stream,
            "<rect class=\"%s\" x=\"%.2f\" y=\"%.2f\" width=\"%.2f\" height=\"%.2f\" %s/>\n", class,
            corner.x, corner.y, size.x, size.y, attributes);
}

void svg_patches_draw(easel_type easel, const mark_type *mark, point_type corner, point_type size) {
    mark_type own = *mark;
    if (easel.paint == PAINT_GREY && mark->variant > 0) {
        /* Sets that are next to each other in the list get greys that are far apart. */
        own.style = STYLE_SHADE + (mark->variant * 3 - 2) % STYLE_SHADES;
    }
    mark = &own;
    phrase_type fill = paint_fill(easel.paint, mark->style, mark->fill);
    draw_box(easel.stream, class_of(mark), corner, size,
             text_phrase("fill=\"%s\" stroke=\"%s\"", fill.text, mark->is_blank ? "#777" : "white")
                 .text);
    if (mark->is_selected) {
        /* Black on white shows against any shade. */
        draw_box(easel.stream, "halo", corner, size,
                 "fill=\"none\" stroke=\"white\" stroke-width=\"6\"");
        draw_box(easel.stream, "selected", corner, size,
                 "fill=\"none\" stroke=\"black\" stroke-width=\"3\"");
    }
    if (mark->text == NULL || mark->is_blank) {
        return;
    }
    const char *text = figure_mark_text(mark, (int)size.x / EASEL_CHARACTER);
    if (text != NULL && text_width(text) * EASEL_CHARACTER <= size.x && size.y >= EASEL_TEXT_SIZE) {
        bool is_dark = paint_is_dark(easel.paint, mark->style, mark->fill);
        easel_write(easel.stream, corner.x + size.x / 2, corner.y + size.y / 2,
                    is_dark ? "text-anchor=\"middle\" fill=\"white\"" : "text-anchor=\"middle\"",
                    text);
    }
}
