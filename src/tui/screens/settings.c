/* An experiment's form, and the wait while its run starts. */
#include "boxcars/tui/screen.h"
#include "boxcars/tui/terminal.h"

/* A start that is quicker than this shows no progress, which would only flicker. */
static const double QUICK_SECONDS = 0.15;
static const double POLL_SECONDS = 0.05;

static void fail_to_start(user_interface_type *ui, const problem_type *problem) {
    const screen_type *from = ui->starting.from;
    if (from == NULL) {
        ui->failure = *problem;
        ui->is_leaving = true;
    } else if (from == &screen_form || ui->opened->run == NULL) {
        form_show_problem(&ui->opened->form, problem);
        screen_show(ui, &screen_form);
    } else {
        screen_complain(ui, problem);
        screen_show(ui, from);
    }
}

static void collect(user_interface_type *ui) {
    problem_type problem;
    run_type *run = background_task_collect(ui->starting.task, &problem);
    ui->starting.task = NULL;
    if (run == NULL) {
        fail_to_start(ui, &problem);
        return;
    }
    open_experiment_adopt(ui->opened, run, &ui->starting.answers, ui->launch->has_motion,
                          ui->starting.is_repeat);
    screen_show(ui, &screen_run);
}

void screen_start_run(user_interface_type *ui, const answers_type *answers, bool is_repeat) {
    open_experiment_type *opened = ui->opened;
    conditions_type conditions = {
        .threads = ui->launch->threads, .is_interactive = true, .keeps_snapshots = true};
    problem_type problem;
    ui->starting.from = ui->screen;
    ui->starting.is_repeat = is_repeat;
    run_type *run = run_prepare(opened->experiment, answers, conditions, &problem);
    if (run == NULL) {
        fail_to_start(ui, &problem);
        return;
    }
    /* The last run is kept in case this one fails, unless it has locked the file that this needs.
     */
    if (opened->run != NULL && opened->run->awaiting == AWAITING_ROLLS &&
        !run_may_write(opened->run, run->plan.files.items[0], &problem)) {
        run_free(opened->run);
        opened->run = NULL;
    }
    answers_free(&ui->starting.answers);
    answers_copy(&ui->starting.answers, answers);
    ui->starting.task = background_task_begin(run);
    screen_show(ui, &screen_starting);
    if (background_task_wait(ui->starting.task, QUICK_SECONDS)) {
        collect(ui);
    }
}

static int form_where(const user_interface_type *ui) {
    return IN_FORM | (form_is_typing(&ui->opened->form) ? IN_TEXT : 0);
}

static void form_screen_draw(user_interface_type *ui, area_type area) {
    form_draw(&ui->opened->form, area, ui->opened->experiment->form_title);
}

static void form_screen_handle(user_interface_type *ui, action_type action) {
    open_experiment_type *opened = ui->opened;
    if (action.kind == ACTION_ENTER) {
        screen_start_run(ui, &opened->form.answers, false);
    } else if (action.kind == ACTION_BACK && opened->run != NULL) {
        screen_show(ui, &screen_run);
    } else if (action.kind == ACTION_BACK) {
        screen_go_home(ui);
    } else {
        form_handle(&opened->form, action);
    }
}

const screen_type screen_form = {form_where, form_screen_draw, form_screen_handle, NULL};

static int starting_where(const user_interface_type *ui) {
    (void)ui;
    return IN_BUSY;
}

static void starting_draw(user_interface_type *ui, area_type area) {
    int percent = background_task_percent(ui->starting.task);
    area = area_centre(area, 44, 3);
    canvas_text(area, 0, 0, STYLE_STRONG,
                ui->opened->experiment->enter != NULL ? "Reading the rolls..."
                                                      : "Calculating the exact odds...");
    canvas_meter(area, 0, 2, area.width - 5, percent / 100.0);
    canvas_text_right(area, 2, STYLE_PLAIN, text_phrase("%d%%", percent).text);
}

static void starting_handle(user_interface_type *ui, action_type action) {
    if (action.kind == ACTION_BACK) {
        background_task_cancel(ui->starting.task);
        ui->starting.task = NULL;
        screen_show(ui,
                    ui->starting.is_repeat && ui->opened->run != NULL ? &screen_run : &screen_form);
        form_rewind(&ui->opened->form);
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

const screen_type screen_starting = {starting_where, starting_draw, starting_handle, starting_tick};
