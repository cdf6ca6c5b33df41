/* What the keys do during and after a run. run_arrangement.c arranges it, and run_panels.c draws
 * it. */
#include "boxcars/support/number.h"
#include "boxcars/support/system.h"
#include "boxcars/tui/screen.h"
#include "boxcars/tui/screens/question.h"
#include "boxcars/tui/screens/run_arrangement.h"
#include "boxcars/tui/screens/run_cells.h"
#include "boxcars/tui/screens/run_panels.h"
#include "boxcars/tui/teaching.h"

/* Rolling gets this many times as long as drawing, in stretches that a key never waits long for. */
static const double WORK_PER_DRAW = 40;
static const double LONGEST_WORK = 0.3;
static const double STRETCH_SECONDS = 0.035;
static const double STRETCH_AFTER_KEY = 0.005;

/* Big dice change most of the screen in every frame, so they get fewer, to suit a slow link. */
static const double BIG_THROW_SECONDS = 0.065;
static const double BIG_BLUR_SECONDS = 0.1;

/* The list of views stands in place of the findings for this long, unless a key comes first. */
static const double VIEW_LIST_SECONDS = 4;

static bool is_in_lesson(const user_interface_type *ui) {
    return ui->teaching.lesson != NULL;
}

static where_type run_where(const user_interface_type *ui) {
    const open_experiment_type *opened = ui->opened;
    const run_type *run = opened->run;
    where_type where = question_where(ui);
    if (where & IN(CHOICE)) {
        return where;
    }
    if (opened->is_reading) {
        where |= IN(FINDINGS);
    } else if (run_arrangement_is_one_panel(ui)) {
        where |= IN(ONE_PANEL);
    }
    if (where & IN_TYPING) {
        return where;
    }
    if (run_experiment(run)->roll == NULL) {
        return where | IN(READ_ONLY) | (is_in_lesson(ui) ? IN(NEXT_STEP) : 0);
    }
    if (run_is_finished(run)) {
        problem_type unused;
        return where | IN(FINISHED) | (ui->teaching.has_ended ? IN(NEXT_STEP) : 0) |
               (run_can_extend(run, &unused) ? IN(EXTENSIBLE) : 0);
    }
    return where | (opened->pace.is_paused ? IN(PAUSED) : IN(RUNNING));
}

/* What may be typed, which the list of keys does not show. */
static const char *advice_for(where_type where) {
    if (where & IN(GRID)) {
        return " Type each group's counts into its row.";
    }
    if (where & IN(TYPED_REPLY)) {
        return " Type each one, then press Enter.";
    }
    return where & IN(HANDS) ? " Vote, or type how many hands are up." : "";
}

static phrase_type run_purpose(const user_interface_type *ui) {
    const view_type *view = open_experiment_view(ui->opened);
    return text_phrase("%s%s\nThis view is \"%s\". %s", experiment_purpose(ui->opened->experiment),
                       advice_for(question_where(ui)), view->title,
                       view->purpose != NULL ? view->purpose : "");
}

static double roll_until_frame(user_interface_type *ui) {
    const turn_type *turn = ui->turn;
    double deadline = system_seconds() + SMALLER(ui->draw_seconds * WORK_PER_DRAW, LONGEST_WORK);
    double sleep = 0;
    do {
        sleep = pace_tick(&ui->opened->pace, ui->opened->run,
                          turn->has_keys ? STRETCH_AFTER_KEY : STRETCH_SECONDS);
    } while (sleep == 0 && !turn->has_keys && !turn->is_awaited && system_seconds() < deadline);
    return sleep;
}

static double roll_on(user_interface_type *ui) {
    open_experiment_type *opened = ui->opened;
    double sleep = roll_until_frame(ui);
    if (is_in_lesson(ui)) {
        teaching_follow_run(ui);
    }
    if (sleep > 0 && run_arrangement_is_one_panel(ui) && run_arrangement_panel(ui) == PANEL_DICE) {
        bool is_blur = pace_phase(&opened->pace, opened->run).moment == MOMENT_BETWEEN;
        return is_blur ? BIG_BLUR_SECONDS : BIG_THROW_SECONDS;
    }
    return sleep;
}

static double run_tick(user_interface_type *ui) {
    double sleep = open_experiment_shows_cells(ui->opened) ? run_cells_tick(ui) : roll_on(ui);
    double left = ui->lists_views_until - system_seconds();
    if (left <= 0) {
        ui->lists_views_until = 0;
        return sleep;
    }
    return sleep < 0 ? left : SMALLER(sleep, left);
}

static void run_again(user_interface_type *ui, bool keeps_seed) {
    answers_type answers = run_answers_again(ui->opened->run, keeps_seed);
    screen_start_run(ui, &answers, true);
    answers_free(&answers);
}

static void review_files(user_interface_type *ui) {
    const run_type *run = ui->opened->run;
    file_way_type way = run_experiment(run)->reviewer->way(run);
    answers_type answers = run_answers_again(run, false);
    screen_start_review(ui, &answers, file_query_make(&way), SCREEN_RUN);
    answers_free(&answers);
}

static void show_form(user_interface_type *ui, bool is_editing) {
    ui->opened->is_editing = is_editing;
    form_rewind(&ui->opened->form);
    screen_show(ui, SCREEN_FORM);
}

static void show_view(user_interface_type *ui, const view_type *view) {
    open_experiment_show_view(ui->opened, view);
    ui->opened->panel = PANEL_CHART;
    ui->opened->is_reading = false;
}

/* The list goes round, so that a place past its end is its start. */
static void show_listed_view(user_interface_type *ui, int64_t place) {
    view_list_type list = open_experiment_views(ui->opened);
    show_view(ui, list.items[place % list.count]);
    ui->lists_views_until = system_seconds() + VIEW_LIST_SECONDS;
}

/* Where a view would not be seen, the first press brings up the chart. */
static void next_view(user_interface_type *ui) {
    int shown = open_experiment_views(ui->opened).shown;
    bool is_seen = !run_arrangement_is_one_panel(ui) || run_arrangement_panel(ui) <= PANEL_TABLE;
    show_listed_view(ui, is_seen ? shown + 1 : shown);
}

/* A second press goes back to the usual view. */
static void show_view_with_key(user_interface_type *ui, int key) {
    open_experiment_type *opened = ui->opened;
    const view_type *view = experiment_view_with_key(opened->experiment, key);
    problem_type problem;
    if (view == NULL) {
        screen_say(ui, "%s has no view called \"%s\".", opened->experiment->title,
                   experiments_view_with_key(key)->title);
    } else if (!run_check_view(opened->run, view, &problem)) {
        screen_complain(ui, &problem);
    } else {
        bool is_on_show = open_experiment_view(opened) == view;
        show_view(ui, is_on_show ? run_usual_view(opened->run) : view);
    }
}

static void next_numbers(user_interface_type *ui) {
    static const char *const forms[NUMBERS_KINDS] = {"percentages", "decimals",
                                                     "fractions, unless those are very long"};
    ui->viewing.numbers = (numbers_kind)((ui->viewing.numbers + 1) % NUMBERS_KINDS);
    ui->teaching.usual_viewing.numbers = ui->viewing.numbers; /* it outlasts a lesson's step */
    open_experiment_refit(ui->opened);
    screen_say(ui, "Chances are now %s.", forms[ui->viewing.numbers]);
}

static void pick_panel(user_interface_type *ui, int64_t panel) {
    static const char *const names[PANEL_KINDS] = {"chart", "table", "findings", "dice"};
    ui->opened->is_reading = false;
    ui->opened->panel = (panel_kind)((panel + PANEL_KINDS) % PANEL_KINDS);
    if (!run_arrangement_is_one_panel(ui)) {
        screen_say(ui, "Press b to show the %s alone.", names[ui->opened->panel]);
    }
}

/* How far an action would scroll the findings. */
static int64_t rows_moved(const user_interface_type *ui, action_type action) {
    if (action.kind == ACTION_PAGE || action.kind == ACTION_EDGE) {
        return action.value *
               (action.kind == ACTION_PAGE ? ui->frame.panels[PANEL_FINDINGS].height : INT16_MAX);
    }
    return action.kind == ACTION_MOVE || action.kind == ACTION_SCROLL ? action.value : 0;
}

static void handle_view(user_interface_type *ui, action_type action) {
    open_experiment_type *opened = ui->opened;
    int64_t rows = rows_moved(ui, action);
    if (action.kind == ACTION_VIEW) {
        next_view(ui);
    } else if (action.kind == ACTION_PICK_VIEW) {
        show_listed_view(ui, action.value);
    } else if (action.kind == ACTION_KEYED_VIEW) {
        show_view_with_key(ui, (int)action.value);
    } else if (action.kind == ACTION_HIDE && !run_has_odds(opened->run)) {
        screen_say(ui, "There are no odds to show, since no dice were named.");
    } else if (action.kind == ACTION_HIDE) {
        ui->viewing.hides_odds = !ui->viewing.hides_odds;
        open_experiment_refit(opened);
    } else if (action.kind == ACTION_NUMBERS) {
        next_numbers(ui);
    } else if (action.kind == ACTION_FINDINGS) {
        opened->is_reading = !opened->is_reading;
        opened->findings_top = 0;
    } else if (action.kind == ACTION_BIG) {
        ui->is_big = !ui->is_big;
        opened->is_reading = false;
        opened->panel = ui->is_big ? run_arrangement_panel(ui) : opened->panel;
    } else if (action.kind == ACTION_TAB) {
        pick_panel(ui, run_arrangement_panel(ui) + action.value);
    } else if (action.kind == ACTION_PICK_PANEL) {
        pick_panel(ui, action.value);
    } else if (rows != 0 && run_arrangement_is_one_panel(ui) &&
               run_arrangement_panel(ui) == PANEL_FINDINGS) {
        opened->findings_top = (int)CLAMPED(opened->findings_top + rows, 0, INT16_MAX);
    } else {
        open_experiment_select(opened, ui->viewing, action);
    }
}

static void handle_pace(user_interface_type *ui, action_type action) {
    pace_type *pace = &ui->opened->pace;
    run_type *run = ui->opened->run;
    problem_type problem;
    if (action.kind == ACTION_PAUSE || action.kind == ACTION_SPEED) {
        pace_land(pace, run);
    }
    if (action.kind == ACTION_PAUSE) {
        pace_toggle_pause(pace, run);
    } else if (action.kind == ACTION_STEP) {
        pace_step(pace, run);
    } else if (action.kind == ACTION_LEAP) {
        pace_leap(pace, run);
    } else if (action.kind == ACTION_FINISH) {
        pace_finish(pace);
    } else if (action.kind == ACTION_SPEED) {
        pace_change_speed(pace, run, action.value > 0);
        screen_say(ui, "Speed: %s %s a second.",
                   number_decimal(pace->chosen_rate, pace->chosen_rate < 10 ? 1 : 0).text,
                   number_plural(naming_trial(&run_dice(run)->expression).noun).text);
    } else if (action.kind == ACTION_MORE && !run_extend(run, &problem)) {
        screen_complain(ui, &problem);
    } else if (action.kind == ACTION_MORE && (!pace->is_flat_out || pace->is_paused)) {
        pace_resume(pace);
    }
}

static void run_handle(user_interface_type *ui, action_type action) {
    open_experiment_type *opened = ui->opened;
    if (question_handle(ui, action)) {
        return;
    }
    bool is_next_round = action.kind == ACTION_ENTER && (run_where(ui) & IN(ANSWERED));
    if (action.kind == ACTION_AGAIN || is_next_round) {
        run_again(ui, action.value == 1);
    } else if (action.kind == ACTION_REVIEW && opened->experiment->reviewer != NULL) {
        review_files(ui);
    } else if (action.kind == ACTION_SAVE) {
        screen_start_save(ui);
    } else if (action.kind == ACTION_EDIT && is_in_lesson(ui)) {
        screen_say(ui, "A lesson keeps its own settings. Press 1 to %c to experiment freely.",
                   ui->menu.last_key);
    } else if (action.kind == ACTION_EDIT) {
        show_form(ui, true);
    } else if (action.kind == ACTION_BACK && opened->is_reading) {
        opened->is_reading = false;
    } else if (action.kind == ACTION_BACK && ui->is_big) {
        ui->is_big = false;
    } else if (action.kind == ACTION_BACK && is_in_lesson(ui)) {
        teaching_ask_again(ui);
    } else if (action.kind == ACTION_BACK) {
        show_form(ui, false);
    } else if (action.kind == ACTION_ENTER && ui->teaching.has_ended) {
        screen_go_on_teaching(ui);
    } else if (action.kind == ACTION_ENTER && is_in_lesson(ui)) {
        pace_finish(&opened->pace);
    } else {
        handle_pace(ui, action);
        handle_view(ui, action);
    }
}

const screen_type screen_run = {
    .draw = run_panels_draw,
    run_handle,
    run_where,
    run_tick,
    run_arrangement_arrange,
    .purpose_now = run_purpose,
};
