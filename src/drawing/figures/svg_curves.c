#include "boxcars/drawing/figures/svg_curves.h"

#include "boxcars/drawing/figures/svg_patches.h"

/* A tag on a curve is a little smaller than a line of text. */
enum { TAG_HEIGHT = 18, RIBBON_GAP = 3 };

void svg_curves_frame(easel_type easel, const geometry_type *geometry) {
    const figure_type *figure = geometry->figure;
    area_type plot = geometry->lanes[0];
    int length = figure->has_guides ? plot.height : 5;
    for (int i = 0; i < geometry->across.count; i++) {
        fprintf(easel.stream, "<path class=\"guide\" d=\"M%.1f %dv-%d\" stroke=\"#aaa\"/>\n",
                geometry->across.items[i].place, plot.y + plot.height, length);
    }
    fprintf(easel.stream, "<path d=\"M%d %dv%dh%d\" fill=\"none\" stroke=\"black\"/>\n", plot.x,
            plot.y, plot.height, plot.width);
    if (figure->ribbon != NULL) {
        easel_write(easel.stream, plot.x - 8, geometry->ribbon.y + EASEL_LINE * 0.65,
                    "text-anchor=\"end\" font-weight=\"bold\"", figure->ribbon);
    }
}

/* A dot is pale with a dark rim, so that it stands out from its curve in grey too. */
void svg_curves_dot(easel_type easel, const char *class, const mark_type *point, point_type at) {
    phrase_type rim = paint_fill(easel.paint, point->style, FILL_SOLID);
    phrase_type inside = paint_fill(easel.paint, point->style, FILL_LIGHT);
    fprintf(easel.stream,
            "<circle class=\"%s\" cx=\"%.2f\" cy=\"%.2f\" r=\"%.1f\" fill=\"%s\" stroke=\"%s\" "
            "stroke-width=\"%.1f\"/>\n",
            class, at.x, at.y, point->is_selected ? 8 : 3.2,
            point->is_selected ? "none" : inside.text, rim.text, point->is_selected ? 2.5 : 1.2);
}

static void draw_point(easel_type easel, const geometry_type *geometry, const mark_type *mark) {
    point_type at = {geometry_x(geometry, mark->corner.x), geometry_y(geometry, 0, mark->corner.y)};
    if (mark->text == NULL) {
        svg_curves_dot(easel, mark->is_selected ? "selected" : "point", mark, at);
        return;
    }
    point_type size = {(text_width(mark->text) + 1) * EASEL_CHARACTER, TAG_HEIGHT};
    point_type corner = {at.x - size.x / 2, at.y - size.y / 2 - mark->y * EASEL_LINE};
    svg_patches_draw(easel, mark, corner, size);
}

void svg_curves_draw(easel_type easel, const geometry_type *geometry, const mark_type *mark) {
    area_type plot = geometry->lanes[0];
    if (mark->kind == MARK_POINT) {
        draw_point(easel, geometry, mark);
    } else if (mark->kind == MARK_STEM) {
        fprintf(easel.stream,
                "<path class=\"stem\" d=\"M%.2f %dV%.2f\" stroke=\"%s\" stroke-width=\"2\"/>\n",
                geometry_x(geometry, mark->x + 0.5), plot.y + plot.height,
                geometry_y(geometry, 0, mark->to),
                paint_fill(easel.paint, mark->style, FILL_SOLID).text);
    } else {
        double left = geometry_x(geometry, mark->from);
        svg_patches_draw(
            easel, mark, (point_type){left, geometry->ribbon.y + RIBBON_GAP},
            (point_type){geometry_x(geometry, mark->to) - left, EASEL_LINE - RIBBON_GAP});
    }
}
