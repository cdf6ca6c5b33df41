#include "boxcars/tui/widgets/secret_row.h"

#include "boxcars/drawing/colours.h"
#include "boxcars/drawing/props/lid.h"
#include "boxcars/support/memory.h"
#include "boxcars/tui/canvas.h"
#include "boxcars/tui/widgets/roll_call.h"

#include <math.h>

enum { NARROWEST_SIDE_BY_SIDE = 14, NARROWEST_FOR_EACH = 7, SHORTEST_WITH_LABELS = 2 };
enum { SHORTEST_WITH_GAP = 4 };

static thing_kind thing_of(const shown_roll_type *shown) {
    return shown->roll->dice[0].term->thing;
}

static void draw_result(area_type area, const shown_roll_type *shown, int style) {
    if (shown->roll->is_thrown_away) {
        canvas_paragraph(area, 0, STYLE_ERROR, "Thrown away");
    } else if (shown->has_total) {
        phrase_type text = labels_within(shown->labels, shown->roll->total, area.width - 2);
        int colour = colours_of_word(text.text, NULL);
        lid_draw_result(canvas_grid(), area, thing_of(shown), text.text,
                        colour != STYLE_NONE ? colour : style);
    }
}

/* The lid is shaken while the dice under it are in the air. */
static void draw_lid(area_type area, const shown_roll_type *shown, flight_type flight) {
    area = area_inset(area, 1, 0);
    area.x += (int)lround(sin(flight.spin));
    lid_draw(canvas_grid(), area, thing_of(shown));
}

static void draw_alone(area_type area, const shown_roll_type *shown, flight_type flight) {
    bool is_beside = area.width >= NARROWEST_SIDE_BY_SIDE && 2 * area.width >= 3 * area.height;
    draw_lid(is_beside ? area_cut_left(&area, area.width / 2)
                       : area_cut_top(&area, area.height / 2),
             shown, flight);
    if (!is_beside && area.height >= SHORTEST_WITH_GAP) {
        area_cut_top(&area, 1);
    }
    if (flight.unrest == 0) {
        draw_result(area_centre(area, area.width, (2 * area.height + 2) / 3), shown, STYLE_SET_A);
    }
}

/* Among several, each result takes the place of its lid. */
static void draw_owned(area_type area, const shown_roll_type *shown, int owner,
                       flight_type flight) {
    if (area.height >= SHORTEST_WITH_LABELS) {
        canvas_text_centred(area_cut_top(&area, 1), 0, STYLE_STRONG,
                            text_shortened(shown->label, area.width - 1).text);
    }
    if (flight.unrest > 0 || !shown->has_faces) {
        draw_lid(area, shown, flight);
    } else {
        draw_result(area_inset(area, 1, 0), shown,
                    shown->style != STYLE_NONE ? shown->style : style_of_set(owner));
    }
}

void secret_row_draw(area_type area, const shown_roll_type *shown_rolls, size_t count,
                     flight_type flight) {
    int owners = (int)count;
    if (owners == 1) {
        draw_alone(area, shown_rolls, flight);
        return;
    }
    bool is_tall = area.height / owners > area.width / owners / 2 + 1;
    int across = is_tall ? 1 : CLAMPED(area.width / NARROWEST_FOR_EACH, 1, owners);
    int down = (owners + across - 1) / across;
    int width = area.width / across;
    int height = area.height / down;
    if (height < SHORTEST_WITH_LABELS) {
        roll_call_draw(area, shown_rolls, count, flight.unrest == 0);
        return;
    }
    for (int i = 0; i < owners; i++) {
        area_type own = {area.x + i % across * width, area.y + i / across * height, width, height};
        draw_owned(own, &shown_rolls[i], i, flight);
    }
}
