#include "boxcars/tui/widgets/title_bar.h"

enum { NARROWEST_WITH_BRAND = 70, SUBJECT_KEPT = 12, LONGEST_SEED = 15, GAP = 2 };

/* The name and the origin. The dice give way to them, down to a few characters. */
static void draw_right(area_type *line, title_type title) {
    int spare = line->width - SMALLER(text_width(title.brief_subject), SUBJECT_KEPT) - GAP;
    int origin = SMALLER(text_width(title.origin),
                         LARGER(spare - text_width(title.name) - 3, spare * 2 / 3));
    origin = text_width(title.origin) <= SMALLER(LONGEST_SEED, line->width)
                 ? text_width(title.origin)
                 : origin;
    canvas_text_right(area_cut_right(line, origin), 0, STYLE_FAINT, title.origin);
    int separator = origin > 0 ? 3 : 0;
    int name = SMALLER(text_width(title.name), spare - origin - separator);
    if (name > 0 && name >= SMALLER(text_width(title.name), 6)) {
        canvas_text(area_cut_right(line, separator), 0, 0, STYLE_FAINT, " · ");
        canvas_text_right(area_cut_right(line, name), 0, STYLE_PLAIN, title.name);
    }
    area_cut_right(line, GAP);
}

void title_bar_draw(area_type line, title_type title) {
    bool has_brand = line.width >= NARROWEST_WITH_BRAND || title.place[0] == '\0';
    canvas_paint(line, STYLE_BANNER);
    line = area_inset(line, 1, 0);
    int x = canvas_text(line, 0, 0, STYLE_ACCENT, has_brand ? "boxcars" : "");
    canvas_hotspot((area_type){line.x, line.y, x, 1}, ACTION_BACK, 0);
    x = canvas_text(line, x, 0, STYLE_FAINT, has_brand && title.place[0] != '\0' ? " › " : "");
    x = canvas_text_within(line, x, 0, line.width / 2, STYLE_STRONG, title.place);
    area_cut_left(&line, x + GAP);
    draw_right(&line, title);
    canvas_text_within(line, 0, 0, line.width, STYLE_PLAIN,
                       text_width(title.subject) <= line.width ? title.subject
                                                               : title.brief_subject);
}
