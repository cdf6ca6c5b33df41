/* An experiment's form, and the wait while its run starts. */
#include "boxcars/tui/screen.h"
#include "boxcars/tui/teaching.h"

/* A start that is quicker than this shows no progress, which would only flicker. */
static const double QUICK_SECONDS = 0.15;
static const double POLL_SECONDS = 0.05;

static void fail_to_start(user_interface_type *ui, const problem_type *problem) {
    screen_kind from = ui->starting.from;
    if (from == SCREEN_NONE) {
        ui->failure = *problem;
        ui->is_leaving = true;
    } else if (from == SCREEN_LESSON_STEP) {
        screen_complain(ui, problem);
        teaching_ask_again(ui);
    } else if (from == SCREEN_FORM || ui->opened->run == NULL) {
        form_show_problem(&ui->opened->form, problem);
        screen_show(ui, SCREEN_FORM);
    } else {
        screen_complain(ui, problem);
        screen_show(ui, from);
    }
}

static void collect(user_interface_type *ui) {
    problem_type problem;
    run_type *run = background_task_collect(ui->starting.task, &problem);
    ui->starting.task = NULL;
    /* A view that the command line asked for is refused, as it would be in print. */
    if (run == NULL ||
        (ui->starting.from == SCREEN_NONE && !run_check_view(run, ui->opened->view, &problem))) {
        run_free(run);
        fail_to_start(ui, &problem);
        return;
    }
    open_experiment_adopt(ui->opened, run, ui->launch->has_motion, ui->starting.is_repeat);
    ui->teaching.has_ended = false;
    screen_show(ui, SCREEN_RUN);
}

void screen_start_run(user_interface_type *ui, const answers_type *answers, bool is_repeat) {
    open_experiment_type *opened = ui->opened;
    conditions_type conditions = {
        .threads = ui->launch->threads, .is_interactive = true, .keeps_history = true};
    conditions =
        ui->teaching.lesson != NULL ? step_conditions(ui->teaching.step, conditions) : conditions;
    problem_type problem;
    ui->starting.from = ui->screen;
    ui->starting.is_repeat = is_repeat;
    run_type *run = run_prepare(opened->experiment, answers, conditions, &problem);
    if (run == NULL) {
        fail_to_start(ui, &problem);
        return;
    }
    /* The last run is kept if possible, in case this one fails. */
    if (opened->run != NULL && run_is_in_the_way(opened->run, run)) {
        run_free(opened->run);
        opened->run = NULL;
    }
    ui->starting.task = background_task_begin(run);
    screen_show(ui, SCREEN_STARTING);
    if (background_task_wait(ui->starting.task, QUICK_SECONDS)) {
        collect(ui);
    }
}

static int form_where(const user_interface_type *ui) {
    const form_type *form = &ui->opened->form;
    return (form_dice_setting(form) != NULL ? IN_DICE_FORM : 0) |
           (form_is_on_more(form) ? IN_MORE_SETTINGS : 0) | (form_is_typing(form) ? IN_TEXT : 0);
}

static void form_screen_draw(const user_interface_type *ui, area_type area) {
    form_draw(&ui->opened->form, area, ui->opened->experiment->form_title);
}

static void form_screen_handle(user_interface_type *ui, action_type action) {
    open_experiment_type *opened = ui->opened;
    if (action.kind == ACTION_ENTER) {
        screen_start_run(ui, &opened->form.answers, false);
    } else if (action.kind == ACTION_CHOOSER) {
        screen_start_choosing(ui);
    } else if (action.kind == ACTION_BACK && opened->run != NULL) {
        screen_show(ui, SCREEN_RUN);
    } else if (action.kind == ACTION_BACK) {
        screen_go_home(ui);
    } else {
        form_handle(&opened->form, action);
    }
}

const screen_type screen_form = {IN_FORM, form_screen_draw, form_screen_handle,
                                 .where_now = form_where};

static void starting_draw(const user_interface_type *ui, area_type area) {
    const char *work = ui->opened->experiment->preparing;
    int percent = background_task_percent(ui->starting.task);
    area = area_inset(
        canvas_frame(area_centre(area, 48, 5),
                     text_phrase("%s...", work != NULL ? work : "Calculating the exact odds").text),
        1, 1);
    canvas_meter(area, 0, 0, area.width - 5, percent / 100.0);
    canvas_text_right(area, 0, STYLE_PLAIN, text_phrase("%d%%", percent).text);
}

static void starting_handle(user_interface_type *ui, action_type action) {
    if (action.kind == ACTION_BACK) {
        background_task_cancel(ui->starting.task);
        ui->starting.task = NULL;
        screen_show(ui,
                    ui->starting.is_repeat && ui->opened->run != NULL ? SCREEN_RUN : SCREEN_FORM);
        form_rewind(&ui->opened->form);
        if (ui->starting.from == SCREEN_LESSON_STEP) {
            teaching_ask_again(ui);
        }
        screen_say(ui, "Cancelled.");
    }
}

static double starting_tick(user_interface_type *ui) {
    if (!background_task_wait(ui->starting.task, 0)) {
        return POLL_SECONDS;
    }
    collect(ui);
    return 0;
}

const screen_type screen_starting = {IN_BUSY, starting_draw, starting_handle,
                                     .tick = starting_tick};
