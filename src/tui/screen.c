#include "boxcars/tui/screen.h"
#include "boxcars/lessons/lesson_shelf.h"
#include "boxcars/support/memory.h"
#include "boxcars/tui/teaching.h"

#include <stdlib.h>

void screen_show(user_interface_type *ui, screen_kind screen) {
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

/* The open experiment's place in the menu, or -1. */
static int place_in_menu(const user_interface_type *ui) {
    return ui->opened == NULL || ui->teaching.lesson != NULL ? -1
                                                             : (int)(ui->opened - ui->experiments);
}

void screen_go_home(user_interface_type *ui) {
    ui->cursor = LARGER(place_in_menu(ui), 0);
    teaching_stop(ui);
    ui->opened = NULL;
    screen_show(ui, SCREEN_HOME);
}

void screen_open(user_interface_type *ui, int place) {
    const experiment_type *experiment = ui->menu.items[place].experiment;
    screen_go_home(ui);
    if (experiment == NULL) {
        ui->cursor = 0;
        screen_show(ui, place == ui->menu.games ? SCREEN_GAMES : SCREEN_LESSONS);
        return;
    }
    answers_type answers = experiment_answers(experiment);
    answers_inherit(&answers, ui->launch->general);
    ui->opened = &ui->experiments[place];
    open_experiment_prepare(ui->opened, experiment, &answers);
    answers_free(&answers);
    ui->opened->is_editing = ui->opened->are_cells_paused = false;
    form_rewind(&ui->opened->form);
    screen_show(ui, ui->opened->run != NULL ? SCREEN_RUN : SCREEN_FORM);
}

void screen_start_review(user_interface_type *ui, const answers_type *answers,
                         file_query_type *query, screen_kind from) {
    review_screen_type *own = &ui->review;
    reviewing_start(&own->reviewing, ui->opened->experiment, answers, query);
    own->from = from == SCREEN_NONE ? SCREEN_FORM : from;
    own->shows_chart = own->is_accepting = false;
    /* Keys that were pressed while the program was starting come in by its second turn. */
    own->blank_turns = from == SCREEN_NONE ? 2 : 0;
    screen_show(ui, SCREEN_REVIEW);
}

void screen_go_on_teaching(user_interface_type *ui) {
    int number = ui->teaching.lesson->number;
    if (!teaching_go_on(ui)) {
        screen_open(ui, ui->menu.lessons);
        ui->cursor = number % lesson_shelf_count();
        screen_say(ui, "That is the end of the lesson.");
    }
}

bool screen_steer_menu(user_interface_type *ui, action_type action, int count) {
    switch (action.kind) {
    case ACTION_MOVE:
    case ACTION_TAB:
    case ACTION_SCROLL:
        ui->cursor = (ui->cursor + count + (int)action.value) % count;
        return false;
    case ACTION_EDGE:
    case ACTION_PAGE:
        ui->cursor = action.value < 0 ? 0 : count - 1;
        return false;
    case ACTION_PICK:
        ui->cursor = (int)CLAMPED(action.value, 0, count - 1);
        return action.value < count;
    default:
        return action.kind == ACTION_ENTER;
    }
}
