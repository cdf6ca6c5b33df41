#include "boxcars/tui/widgets/title_bar.h"

enum { MARGINS = 12 };

void title_bar_draw(area_type line, const menu_type *menu, int current, const char *name) {
    int full_width = MARGINS;
    for (int i = 0; i < menu->count; i++) {
        full_width += i == menu->lessons ? 0 : text_width(menu->items[i].title) + 4;
    }
    int x = canvas_text(line, 1, 0, STYLE_ACCENT, "boxcars") + 1;
    canvas_hotspot((area_type){line.x, line.y, x, 1}, ACTION_BACK, 0);
    for (int i = 0; i < menu->count; i++) {
        if (i == menu->lessons) {
            continue;
        }
        const menu_item_type *item = &menu->items[i];
        phrase_type label = line.width >= full_width || i == current
                                ? text_phrase("%c %s", item->key, item->title)
                                : text_phrase("%c", item->key);
        int start = x;
        x = canvas_text(line, x, 0, i == current ? STYLE_STRONG | STYLE_INVERSE : STYLE_FAINT,
                        text_phrase(i == current ? "[%s]" : " %s ", label.text).text);
        canvas_hotspot((area_type){line.x + start, line.y, x - start, 1}, ACTION_OPEN, i);
    }
    area_cut_left(&line, x + 1);
    line.width--;
    if (name != NULL) {
        canvas_text_right(line, 0, STYLE_PLAIN, name);
    }
}
