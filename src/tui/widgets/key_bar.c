#include "boxcars/tui/widgets/key_bar.h"

enum { KEY_GAP = 2 };

static bool is_essential(const binding_type *binding) {
    return binding->action.kind == ACTION_HELP || binding->action.kind == ACTION_QUIT;
}

static int width_of(const binding_type *binding) {
    return text_width(binding->name) + 1 + text_width(binding->brief) + KEY_GAP;
}

void key_bar_draw(area_type line, const keys_type *keys, int where) {
    const binding_type *end = keys->bindings + keys->count;
    int spare = line.width - 2 + KEY_GAP;
    for (const binding_type *binding = keys->bindings; binding < end; binding++) {
        spare -=
            keys_is_on_bar(keys, binding, where) && is_essential(binding) ? width_of(binding) : 0;
    }
    int x = 1;
    for (const binding_type *binding = keys->bindings; binding < end; binding++) {
        if (!keys_is_on_bar(keys, binding, where) ||
            (!is_essential(binding) && width_of(binding) > spare)) {
            continue;
        }
        spare -= is_essential(binding) ? 0 : width_of(binding);
        canvas_hotspot((area_type){line.x + x, line.y, width_of(binding) - KEY_GAP, 1},
                       binding->action.kind, binding->action.value);
        x = canvas_text(line, x, 0, STYLE_ACCENT, binding->name);
        x = canvas_text(line, x + 1, 0, STYLE_PLAIN, binding->brief) + KEY_GAP;
    }
}
