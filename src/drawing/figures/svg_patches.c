#include "boxcars/drawing/figures/svg_patches.h"

#include "boxcars/support/memory.h"

#include <math.h>

/* In pixels. Across a sheet of A4, the smallest type is about 4 points. */
enum { SMALLEST_TYPE = 7, PATCH_PADDING = 4 };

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

/* The size of type in which so many characters fit. */
static int type_size_for(int characters, point_type size) {
    double fitting = size.x * EASEL_TEXT_SIZE / (EASEL_CHARACTER * LARGER(characters, 1));
    return (int)fmin(fmin(fitting, size.y), EASEL_TEXT_SIZE);
}

/* The patches of a grid all take the size of type that its widest number needs. */
static void write_text(easel_type easel, const mark_type *mark, point_type corner,
                       point_type size) {
    const char *text = mark->text;
    int smallest = EASEL_TEXT_SIZE;
    point_type room = size;
    if (mark->kind == MARK_PATCH) {
        smallest = SMALLEST_TYPE;
        room.x -= PATCH_PADDING;
    }
    int type_size = type_size_for(LARGER(text_width(text), mark->text_width), room);
    if (type_size < smallest && mark->brief != NULL) {
        text = mark->brief;
        type_size = type_size_for(text_width(text), room);
    }
    if (type_size >= smallest) {
        bool is_dark = paint_is_dark(easel.paint, mark->style, mark->fill);
        svg_text(easel.stream, corner.x + size.x / 2, corner.y + size.y / 2 + type_size * 0.35,
                 type_size,
                 is_dark ? "text-anchor=\"middle\" fill=\"white\"" : "text-anchor=\"middle\"",
                 text);
    }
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
    if (mark->text != NULL && !mark->is_blank) {
        write_text(easel, mark, corner, size);
    }
}
