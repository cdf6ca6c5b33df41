#include "boxcars/tui/screens/dice_panel.h"

#include "boxcars/tui/widgets/dice_row.h"

#include <string.h>

enum {
    NARROWEST_WITH_WORDS = 15,
    NARROWEST_FOR_ONE_LINE = 36,
    SHORTEST_WITH_RECENT = 9,
    RECENT_WIDTH = 44,
    TITLE_MARGIN = 4
};

static bool is_in_flight(const user_interface_type *ui) {
    return ui->frame.phase.flight.unrest > 0;
}

const char *dice_panel_title(const user_interface_type *ui) {
    if (is_in_flight(ui)) {
        return "Rolling...";
    }
    const scene_type *scene = &ui->frame.scene;
    if (scene->headline == NULL) {
        return "Dice";
    }
    /* A result that is cut short would read as another one. */
    const roll_working_type *working = scene->rolls[0].working;
    bool is_cut = text_width(scene->headline) > ui->frame.frames[PANEL_DICE].width - TITLE_MARGIN;
    if (is_cut && working != NULL && scene->headline == scene_describe(scene->rolls)) {
        return working->lines.forms[WORKING_BARE].text;
    }
    return scene->headline;
}

/* Half of a result would read as another one. Words are parted by commas, and numbers by spaces. */
static phrase_type whole_results(const char *recent, int width) {
    const char *rest = NULL;
    size_t length = text_wrap(recent, width, &rest);
    if (*rest != '\0' && strstr(recent, ", ") != NULL) {
        while (length > 0 && recent[length] != ',') {
            length--;
        }
    }
    return text_phrase("%.*s", (int)length, recent);
}

/* Each kind of line keeps its row even while it is empty, so that the dice keep their size. */
static void draw_words(const user_interface_type *ui, area_type *area) {
    const scene_type *scene = &ui->frame.scene;
    const shown_roll_type *shown = scene->rolls;
    if (scene->status[0] != NULL) {
        const char *const *parts = scene->status;
        bool is_split = parts[1] != NULL && area->width < NARROWEST_FOR_ONE_LINE;
        if (is_split) {
            canvas_text_centred(area_cut_bottom(area, 1), 0, STYLE_PLAIN, parts[1]);
        }
        bool is_joined = parts[1] != NULL && !is_split;
        canvas_text_centred(
            area_cut_bottom(area, 1), 0, STYLE_PLAIN,
            text_phrase("%s%s%s", parts[0], is_joined ? " " : "", is_joined ? parts[1] : "").text);
    } else if (scene->recent != NULL && area->height >= SHORTEST_WITH_RECENT) {
        area_type line = area_centre(area_inset(area_cut_bottom(area, 1), 1, 0), RECENT_WIDTH, 1);
        canvas_paragraph(line, 0, STYLE_FAINT,
                         ui->frame.phase.moment == MOMENT_BETWEEN
                             ? ""
                             : whole_results(scene->recent, line.width).text);
    }
    if (scene->roll_count == 1 && dice_row_needs_summary(shown->roll)) {
        canvas_text_centred(
            area_cut_bottom(area, 1), 0, STYLE_FAINT,
            shown->has_faces && !is_in_flight(ui) ? dice_row_summary(shown->roll).text : "");
    }
}

void dice_panel_draw(const user_interface_type *ui, area_type area) {
    const scene_type *scene = &ui->frame.scene;
    canvas_hotspot(area, ACTION_PICK_PANEL, PANEL_DICE);
    if (area.width >= NARROWEST_WITH_WORDS) {
        draw_words(ui, &area);
    }
    if (area.width >= NARROWEST_FOR_ONE_LINE) {
        area = area_inset(area, 1, 0);
    }
    dice_row_draw(area, scene->rolls, scene->roll_count, ui->frame.phase.flight);
}
