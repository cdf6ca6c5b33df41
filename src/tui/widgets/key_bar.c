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

int key_bar_width(const keys_type *keys, where_type where) {
    int width = 0;
    for (size_t i = 0; i < keys->count; i++) {
        width += is_on_bar(keys, &keys->bindings[i], where) ? width_of(&keys->bindings[i]) : 0;
    }
    return width;
}

void key_bar_draw(area_type area, const keys_type *keys, where_type where) {
    canvas_paint(area, STYLE_BANNER);
    area = area_inset(area, 1, 0);
    area.width += KEY_GAP;
    area_type last = area_cut_bottom(&area, 1);
    for (size_t left = keys->count; left > 0; left--) {
        const binding_type *binding = &keys->bindings[left - 1];
        if (is_essential(binding) && is_on_bar(keys, binding, where)) {
            draw_key(area_cut_right(&last, width_of(binding)), binding);
        }
    }
    for (const binding_type *binding = keys->bindings; binding < keys->bindings + keys->count;
         binding++) {
        if (is_essential(binding) || !is_on_bar(keys, binding, where)) {
            continue;
        }
        area.height = width_of(binding) <= area.width ? area.height : 0;
        area_type *row = area.height > 0 ? &area : &last;
        if (width_of(binding) <= row->width) {
            draw_key(area_cut_left(row, width_of(binding)), binding);
        }
    }
}
