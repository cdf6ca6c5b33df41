#include "boxcars/tui/widgets/view_list.h"

enum { MARK_WIDTH = 1, GAP = 2 };

view_list_type view_list_make(const run_type *run, const view_type *shown) {
    const view_type *const *views = run_experiment(run)->views;
    int count = 0;
    int usual = 0;
    for (; views[count] != NULL; count++) {
        if (views[count] == run_usual_view(run)) {
            usual = count;
        }
    }
    view_list_type list = {0};
    for (int i = 0; i < count; i++) {
        const view_type *view = views[(usual + i) % count];
        if (view == shown) {
            list.shown = list.count;
        }
        if (view == shown || run_lists_view(run, view)) {
            list.items[list.count++] = view;
        }
    }
    return list;
}

/* Steps to the place of the next title, which starts a new row if it must. Each has room for the
 * mark, so that none moves with it. Start with a zeroed place. */
static void step_to(area_type *place, const view_type *view, int width) {
    area_type next = {0, place->y, MARK_WIDTH + text_width(view->title), 1};
    if (place->width > 0) {
        next.x = place->x + place->width + GAP;
    }
    if (next.x > 0 && next.x + next.width > width) {
        next.x = 0;
        next.y++;
    }
    *place = next;
}

int view_list_height(const view_list_type *list, int width) {
    area_type place = {0};
    for (int i = 0; i < list->count; i++) {
        step_to(&place, list->items[i], width);
    }
    return place.y + place.height;
}

void view_list_draw(const view_list_type *list, area_type area) {
    canvas_paint(area, STYLE_NONE);
    area_type place = {0};
    for (int i = 0; i < list->count; i++) {
        step_to(&place, list->items[i], area.width);
        bool is_shown = i == list->shown;
        canvas_text(area, place.x, place.y, STYLE_CHOSEN, is_shown ? "▸" : "");
        canvas_text(area, place.x + MARK_WIDTH, place.y,
                    is_shown ? STYLE_CHOSEN | STYLE_INVERSE : STYLE_ACCENT, list->items[i]->title);
        canvas_hotspot((area_type){area.x + place.x, area.y + place.y, place.width, 1},
                       ACTION_PICK_VIEW, i);
    }
}
