#include "boxcars/tui/screens/dice_panel.h"

#include "boxcars/drawing/lettering.h"
#include "boxcars/tui/widgets/dates_view.h"
#include "boxcars/tui/widgets/dice_row.h"
#include "boxcars/tui/widgets/doors_view.h"
#include "boxcars/tui/widgets/secret_row.h"
#include "boxcars/tui/widgets/tableau_view.h"

enum {
    NARROWEST_WITH_WORDS = 15,
    NARROWEST_FOR_ONE_LINE = 36,
    SHORTEST_WITH_RECENT = 9,
    RECENT_WIDTH = 44,
    TITLE_MARGIN = 4,
    LARGEST_SCALE = 4
};

static bool is_in_flight(const user_interface_type *ui) {
    return ui->frame.phase.flight.unrest > 0;
}

phrase_type dice_panel_title(const user_interface_type *ui) {
    const scene_type *scene = &ui->frame.scene;
    if (ui->frame.report.screen.placard.text != NULL) {
        return text_phrase("%s", ui->frame.report.screen.placard.title);
    }
    if (is_in_flight(ui)) {
        return text_phrase("%s...", scene->doing != NULL ? scene->doing : "Rolling");
    }
    /* Above a lesson's answer, "Answer: No" would be taken for that. */
    if (ui->teaching.has_ended && scene->roll_count == 1 && scene->rolls[0].has_total) {
        return text_phrase("The last %s",
                           naming_trial(&run_dice(ui->opened->run)->expression).noun);
    }
    if (scene->headline == NULL) {
        return text_capitalised(scene->things != NULL ? scene->things : "dice");
    }
    /* A result that is cut short would read as another one. */
    const roll_working_type *working = scene->rolls[0].working;
    bool is_cut = text_width(scene->headline) > ui->frame.frames[PANEL_DICE].width - TITLE_MARGIN;
    if (is_cut && working != NULL && scene->headline == scene_describe(scene->rolls)) {
        return working->lines.forms[WORKING_BARE];
    }
    return text_phrase("%s", scene->headline);
}

/* As many as fit whole, since half of a result would read as another one. */
static phrase_type list_recent(const scene_type *scene, int width) {
    /* A mixture of words has commas of its own. */
    const char *joint = scene->rolls[0].labels->kind == RESULT_WORD ? "; " : " ";
    phrase_type line = {""};
    for (size_t i = 0; i < scene->recent.count; i++) {
        phrase_type longer = text_phrase("%s%s%s", line.text, i == 0 ? "before that: " : joint,
                                         scene->recent.items[i]);
        if (text_width(longer.text) > width) {
            break;
        }
        line = longer;
    }
    return line;
}

/* Each kind of line keeps its row even while it is empty, so that the dice keep their size. */
static void draw_words(const user_interface_type *ui, area_type *area) {
    const scene_type *scene = &ui->frame.scene;
    const shown_roll_type *shown = scene->rolls;
    bool are_dice = scene->props.kind == PROPS_DICE;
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
    } else if (are_dice && scene->has_recent && area->height >= SHORTEST_WITH_RECENT) {
        area_type line = area_centre(area_inset(area_cut_bottom(area, 1), 1, 0), RECENT_WIDTH, 1);
        canvas_paragraph(
            line, 0, STYLE_FAINT,
            ui->frame.phase.moment == MOMENT_BETWEEN ? "" : list_recent(scene, line.width).text);
    }
    if (are_dice && scene->roll_count == 1 && scene->acting.step == NULL &&
        dice_row_needs_summary(shown->roll)) {
        canvas_text_centred(
            area_cut_bottom(area, 1), 0, STYLE_FAINT,
            shown->has_faces && !is_in_flight(ui) ? dice_row_summary(shown->roll).text : "");
    }
}

/* As large as it fits on one line, or else in ordinary type. */
static void draw_placard(const char *text, area_type area) {
    grid_type *grid = canvas_grid();
    for (int scale = LARGEST_SCALE; scale > 0; scale--) {
        int width = lettering_width(grid, text, scale);
        int height = lettering_height(grid, text, area.width, scale);
        if (width <= area.width && height <= area.height) {
            lettering_draw(grid, area_centre(area, width, height), STYLE_CHOSEN, text, scale);
            return;
        }
    }
    grid_write_centred(grid, area, STYLE_CHOSEN, text);
}

/* While dice would be in the air, doors stay shut and dates come one by one. While they would be a
 * blur, the last go is shown with no sentence, which nobody could read. */
static void draw_props(const user_interface_type *ui, area_type area) {
    const scene_type *scene = &ui->frame.scene;
    shown_props_type props = scene->props;
    double unrest = ui->frame.phase.moment == MOMENT_THROWN ? ui->frame.phase.flight.unrest : 0;
    if (is_in_flight(ui)) {
        props.caption = props.brief_caption = NULL;
    }
    if (unrest > 0) {
        props.stage = DOORS_CLOSED;
    }
    if (props.kind == PROPS_DOORS) {
        doors_view_draw(area, &props);
    } else {
        dates_view_draw(area, scene->rolls, &props, 1 - unrest);
    }
}

int dice_panel_columns_wanted(const scene_type *scene) {
    static const int columns[] = {[PROPS_DICE] = 0,
                                  [PROPS_DATES] = DATES_VIEW_NARROWEST,
                                  [PROPS_DOORS] = DOORS_VIEW_NARROWEST};
    return columns[scene->props.kind];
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
    if (ui->frame.report.screen.placard.text != NULL) {
        draw_placard(ui->frame.report.screen.placard.text, area);
    } else if (scene->viewing.is_secret) {
        secret_row_draw(area, scene->rolls, scene->roll_count, ui->frame.phase.flight);
    } else if (scene->props.kind != PROPS_DICE) {
        draw_props(ui, area);
    } else if (scene->acting.step != NULL) {
        tableau_view_draw(area, &scene->acting, ui->frame.phase.flight);
    } else {
        dice_row_draw(area, scene->rolls, scene->roll_count, ui->frame.phase.flight);
    }
}
