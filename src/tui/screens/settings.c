/* An experiment's form. */
#include "boxcars/tui/screen.h"
#include "boxcars/tui/widgets/form_keys.h"
#include "boxcars/tui/widgets/form_view.h"

enum { FEWEST_ROWS_WITH_TIP = 20 };

enum { SEALED_WIDTH = 46, SEALED_HEIGHT = 7 };

/* The form of a secret is open only until its dice have been given. */
static bool is_sealed(const user_interface_type *ui) {
    const open_experiment_type *opened = ui->opened;
    if (opened->run != NULL) {
        return ui->viewing.is_secret && run_is_secret(opened->run);
    }
    return ui->viewing.is_secret && opened->experiment == ui->launch->experiment;
}

static void draw_sealed(const user_interface_type *ui, area_type area) {
    area =
        canvas_frame(area_centre(area, SEALED_WIDTH, SEALED_HEIGHT), ui->opened->experiment->title);
    canvas_paragraph(area_inset(area, 1, 1), 0, STYLE_PLAIN,
                     "These settings are secret until you press o in the run. Enter starts a new "
                     "run with them.");
}

static where_type form_where(const user_interface_type *ui) {
    const form_type *form = &ui->opened->form;
    if (is_sealed(ui)) {
        return 0;
    }
    return (form_dice_setting(form) != NULL ? IN(DICE_FORM) : 0) |
           (form_file_setting(form) != NULL ? IN(FILE_FORM) : 0) |
           (form_is_on_other_choice(form) ? IN(OTHER_CHOICE) : 0) |
           (form_is_typing(form) ? IN(TEXT) : 0);
}

static phrase_type form_purpose(const user_interface_type *ui) {
    const char *advice = "Change any answers that you like, then press Enter to start.";
    if (form_dice_setting(&ui->opened->form) != NULL) {
        advice = "Type a number of sides, or other dice such as 3d6, d20+5 or d6*d6.";
    }
    return text_phrase("%s\n%s", experiment_purpose(ui->opened->experiment), advice);
}

/* Somebody who has come to change plain dice is the one to tell that a key does it. */
static bool has_quicker_way(const open_experiment_type *opened) {
    const tries_type *tries = opened->run != NULL ? run_tries(opened->run) : NULL;
    return tries != NULL && tries->count > 0 && !tries_are_declared(tries) &&
           !opened->has_used_tries;
}

static void form_screen_draw(const user_interface_type *ui, area_type area) {
    if (is_sealed(ui)) {
        draw_sealed(ui, area);
        return;
    }
    if (has_quicker_way(ui->opened) && area.height >= FEWEST_ROWS_WITH_TIP) {
        canvas_text_centred(area_cut_bottom(&area, 1), 0, STYLE_FAINT,
                            text_phrase("During a run, > gives more %s, and < fewer.",
                                        run_tries(ui->opened->run)->items[0].name.text)
                                .text);
    }
    form_view_draw(&ui->opened->form, area, ui->opened->experiment->form_title);
}

static void form_screen_handle(user_interface_type *ui, action_type action) {
    open_experiment_type *opened = ui->opened;
    if (action.kind != ACTION_TYPE && action.kind != ACTION_PASTED_LINE) {
        form_settle(&opened->form);
    }
    if (action.kind == ACTION_ENTER) {
        screen_start_run(ui, &opened->form.answers, false);
    } else if (action.kind == ACTION_CHOOSER) {
        screen_start_choosing(ui);
    } else if (action.kind == ACTION_LIST_FILES) {
        screen_start_picking_file(ui);
    } else if (action.kind == ACTION_BACK && opened->is_editing && opened->run != NULL) {
        screen_show(ui, SCREEN_RUN);
    } else if (action.kind == ACTION_BACK) {
        screen_go_home(ui);
    } else if (!is_sealed(ui)) {
        form_keys_handle(&opened->form, action);
    }
}

static void form_screen_arrange(user_interface_type *ui, area_type area) {
    (void)area;
    form_settle(&ui->opened->form);
}

const screen_type screen_form = {
    IN(FORM),
    form_screen_draw,
    form_screen_handle,
    .where_now = form_where,
    .arrange = form_screen_arrange,
    .purpose_now = form_purpose,
};
