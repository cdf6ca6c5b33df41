#include "boxcars/tui/screen.h"

#include <stdlib.h>

void screen_show(user_interface_type *ui, const screen_type *screen) {
    ui->screen = screen;
    canvas_forget_hotspots();
}

void screen_say(user_interface_type *ui, const char *pattern, ...) {

    va_list arguments;
    va_start(arguments, pattern);
    char *text = text_format_list(pattern, arguments);
    va_end(arguments);
    free(ui->message);
    ui->message = text;
    ui->is_message_bad = false;
}

void screen_complain(user_interface_type *ui, const problem_type *problem) {
    screen_say(ui, "✗ %s", problem->message);
    ui->is_message_bad = true;
}

void screen_go_home(user_interface_type *ui) {
    bool was_open = ui->opened != NULL && ui->opened != &ui->lesson_experiment;
    ui->cursor = was_open ? (int)(ui->opened - ui->experiments) : 0;
    screen_end_lesson(ui);
    ui->opened = NULL;
    screen_show(ui, &screen_home);
}

void screen_open(user_interface_type *ui, int index) {
    screen_go_home(ui);
    if (index == EXPERIMENT_COUNT) {
        ui->cursor = 0;
        screen_show(ui, &screen_lessons);
        return;
    }
    answers_type answers;
    answers_init(&answers, experiments[index]->settings);
    answers_inherit(&answers, ui->launch->general);
    ui->opened = &ui->experiments[index];
    open_experiment_prepare(ui->opened, experiments[index], &answers);
    answers_free(&answers);
    form_rewind(&ui->opened->form);
    screen_show(ui, ui->opened->run != NULL ? &screen_run : &screen_form);
}
