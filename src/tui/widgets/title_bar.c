#include "boxcars/tui/widgets/title_bar.h"

#include "boxcars/engine/experiment.h"

enum { WIDE_TABS = 76 };

void title_bar_draw(area_type line, int current, const char *name) {
    bool is_wide = line.width >= WIDE_TABS;
    int x = canvas_text(line, 1, 0, STYLE_ACCENT, "boxcars") + 1;
    canvas_hotspot((area_type){line.x, line.y, x, 1}, ACTION_BACK, 0);
    for (int i = 0; i < EXPERIMENT_COUNT; i++) {
        phrase_type label = is_wide || i == current
                                ? text_phrase("%d %s", i + 1, experiments[i]->title)
                                : text_phrase("%d", i + 1);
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
