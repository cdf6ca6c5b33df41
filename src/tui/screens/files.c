/* Picks the file for a form from a list. */
#include "boxcars/tui/screen.h"
#include "boxcars/tui/widgets/file_list_view.h"

void screen_start_picking_file(user_interface_type *ui) {
    const form_type *form = &ui->opened->form;
    file_list_init(&ui->files, answers_text(&form->answers, form_file_setting(form)));
    screen_show(ui, SCREEN_FILES);
}

static void files_draw(const user_interface_type *ui, area_type area) {
    file_list_view_draw(&ui->files, area);
}

static void files_arrange(user_interface_type *ui, area_type area) {
    file_list_fit(&ui->files, file_list_view_rows(area));
}

static void files_handle(user_interface_type *ui, action_type action) {
    form_type *form = &ui->opened->form;
    problem_type problem;
    if (!file_list_handle(&ui->files, action, &problem)) {
        screen_complain(ui, &problem);
    } else if (ui->files.picked != NULL) {
        form_fill_in(form, form_file_setting(form), ui->files.picked);
    }
    if (ui->files.picked != NULL || action.kind == ACTION_BACK) {
        file_list_free(&ui->files);
        screen_show(ui, SCREEN_FORM);
    }
}

const screen_type screen_files = {
    IN(FILES) | IN(TEXT),
    files_draw,
    files_handle,
    .arrange = files_arrange,
    .purpose = "Pick your file of rolls. The newest come first. Type part of a name to see only "
               "the names that have it.",
};
