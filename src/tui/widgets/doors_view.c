#include "boxcars/tui/widgets/doors_view.h"

#include "boxcars/drawing/props/door.h"
#include "boxcars/support/memory.h"
#include "boxcars/tui/canvas.h"
#include "boxcars/tui/widgets/caption.h"

/* A door in its frame, with a row under it for a note. */
enum { SHORTEST_FRAMED = 4, NARROWEST_FRAMED = 6, WIDEST_FRAMED = 32 };

/* In a list, each door has its number, its doorway and its note on one line. */
enum { NUMBER_WIDTH = 2, DOORWAY_WIDTH = 5 };

/* The longest sentence takes a third line below this width. */
enum { NARROWEST_FOR_TWO_LINES = 22 };

static door_kind what_shows(const shown_props_type *props, int door) {
    if (props->stage == DOORS_REVEALED) {
        return door == props->doors.prize ? DOOR_CAR : DOOR_GOAT;
    }
    return props->stage >= DOORS_OPENED && door == props->doors.opened ? DOOR_GOAT : DOOR_SHUT;
}

static bool is_picked(const shown_props_type *props, int door) {
    return props->stage >= DOORS_PICKED && door == props->doors.pick;
}

static const char *note_for(const shown_props_type *props, int door) {
    if (props->stage < DOORS_OFFERED) {
        return is_picked(props, door) ? "yours" : "";
    }
    if (door == props->doors.opened) {
        return "";
    }
    return is_picked(props, door) ? "stay" : "switch";
}

static int style_of_note(const shown_props_type *props, int door) {
    return is_picked(props, door) ? STYLE_CHOSEN : STYLE_STRONG;
}

static void draw_framed(area_type place, const shown_props_type *props, int door) {
    canvas_text_centred(area_cut_bottom(&place, 1), 0, style_of_note(props, door),
                        note_for(props, door));
    area_type doorway = canvas_frame(place, NULL);
    canvas_text_centred(place, 0, style_of_note(props, door), text_phrase(" %d ", door).text);
    door_draw(canvas_grid(), doorway, what_shows(props, door), door);
}

static void draw_abreast(area_type area, const shown_props_type *props) {
    int width = SMALLER(SMALLER(area.width / DOORS_COUNT, WIDEST_FRAMED), 2 * area.height);
    area = area_centre(area, DOORS_COUNT * width, width + 1);
    for (int door = 1; door <= DOORS_COUNT; door++) {
        draw_framed(area_cut_left(&area, width), props, door);
    }
}

/* A line with no room for a whole note only points at the player's door. */
static void draw_listed(area_type area, const shown_props_type *props) {
    int widest = NUMBER_WIDTH + DOORWAY_WIDTH + text_width(" switch");
    bool has_notes = area.width >= widest;
    area = area_centre(area, widest, DOORS_COUNT);
    for (int door = 1; door <= DOORS_COUNT; door++) {
        area_type line = area_cut_top(&area, 1);
        int style = style_of_note(props, door);
        const char *pointer = is_picked(props, door) ? "▸" : "";
        canvas_text(area_cut_left(&line, NUMBER_WIDTH), 0, 0, style,
                    text_phrase("%d%s", door, pointer).text);
        door_draw(canvas_grid(), area_cut_left(&line, DOORWAY_WIDTH), what_shows(props, door),
                  door);
        canvas_text(line, 1, 0, style, has_notes ? note_for(props, door) : "");
    }
}

void doors_view_draw(area_type area, const shown_props_type *props) {
    int wanted = 2;
    if (area.width < NARROWEST_FOR_TWO_LINES) {
        wanted = 3;
        area = area_centre(area, DOORS_COUNT * NARROWEST_FRAMED, area.height);
    }
    int rows = CLAMPED(area.height - SHORTEST_FRAMED, 1, wanted);
    caption_draw_sentence(area_cut_bottom(&area, rows), props->caption, props->brief_caption);
    if (area.width >= DOORS_COUNT * NARROWEST_FRAMED && area.height >= SHORTEST_FRAMED) {
        draw_abreast(area, props);
    } else {
        draw_listed(area, props);
    }
}
