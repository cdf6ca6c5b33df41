#include "boxcars/tui/widgets/key_bar.h"

enum { KEY_GAP = 2 };

static bool is_essential(const binding_type *binding) {
    return binding->action.kind == ACTION_HELP || binding->action.kind == ACTION_QUIT;
}

static bool is_on_bar(const keys_type *keys, const binding_type *binding, where_type where) {
    return binding->brief != NULL && keys_is_offered(keys, binding, where);
}

static int width_of(const binding_type *binding) {
    return text_width(binding->name) + 1 + text_width(binding->brief) + KEY_GAP;
}

static void draw_key(area_type place, const binding_type *binding) {
    place.width -= KEY_GAP;
    canvas_hotspot(place, binding->action.kind, binding->action.value);
    int x = canvas_text(place, 0, 0, STYLE_ACCENT, binding->name);
    canvas_text(place, x + 1, 0, STYLE_PLAIN, binding->brief);
}

void key_bar_draw(area_type line, const keys_type *keys, where_type where) {
    canvas_paint(line, STYLE_BANNER);
    line = area_inset(line, 1, 0);
    line.width += KEY_GAP;
    for (size_t left = keys->count; left > 0; left--) {
        const binding_type *binding = &keys->bindings[left - 1];
        if (is_essential(binding) && is_on_bar(keys, binding, where)) {
            draw_key(area_cut_right(&line, width_of(binding)), binding);
        }
    }
    for (const binding_type *binding = keys->bindings; binding < keys->bindings + keys->count;
         binding++) {
        if (!is_essential(binding) && is_on_bar(keys, binding, where) &&
            width_of(binding) <= line.width) {
            draw_key(area_cut_left(&line, width_of(binding)), binding);
        }
    }
}
