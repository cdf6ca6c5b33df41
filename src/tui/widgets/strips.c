#include "boxcars/tui/widgets/strips.h"

#include "boxcars/experiments/experiment.h"

enum { WIDE_TABS = 76, KEY_GAP = 2 };

void strips_draw_tabs(area_type line, int current, const char *name) {
    bool is_wide = line.width >= WIDE_TABS;
    int x = canvas_text(line, 1, 0, STYLE_ACCENT, "boxcars") + 1;
    canvas_hotspot((area_type){line.x, line.y, x, 1}, REQUEST_BACK, 0);
    for (int i = 0; i < EXPERIMENT_COUNT; i++) {
        phrase_type label = is_wide || i == current
                                ? text_phrase("%d %s", i + 1, experiments[i]->title)
                                : text_phrase("%d", i + 1);
        int start = x;
        x = canvas_text(line, x, 0, i == current ? STYLE_STRONG | STYLE_INVERSE : STYLE_FAINT,
                        text_phrase(i == current ? "[%s]" : " %s ", label.text).text);
        canvas_hotspot((area_type){line.x + start, line.y, x - start, 1}, REQUEST_OPEN, i);
    }
    area_cut_left(&line, x + 1);
    line.width--;
    if (name != NULL) {
        canvas_text_right(line, 0, STYLE_PLAIN, name);
    }
}

static bool is_essential(const binding_type *binding) {
    return binding->action.request == REQUEST_HELP || binding->action.request == REQUEST_QUIT;
}

static int width_of(const binding_type *binding) {
    return text_width(binding->name) + 1 + text_width(binding->brief) + KEY_GAP;
}

void strips_draw_keys(area_type line, int where) {
    int spare = line.width - 2 + KEY_GAP;
    for (const binding_type *binding = bindings; binding < bindings + binding_count; binding++) {
        spare -= keys_is_on_bar(binding, where) && is_essential(binding) ? width_of(binding) : 0;
    }
    int x = 1;
    for (const binding_type *binding = bindings; binding < bindings + binding_count; binding++) {
        if (!keys_is_on_bar(binding, where) ||
            (!is_essential(binding) && width_of(binding) > spare)) {
            continue;
        }
        spare -= is_essential(binding) ? 0 : width_of(binding);
        canvas_hotspot((area_type){line.x + x, line.y, width_of(binding) - KEY_GAP, 1},
                       binding->action.request, binding->action.value);
        x = canvas_text(line, x, 0, STYLE_ACCENT, binding->name);
        x = canvas_text(line, x + 1, 0, STYLE_PLAIN, binding->brief) + KEY_GAP;
    }
}
