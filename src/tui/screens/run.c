/* What the keys do during and after a run. run_layout.c draws it. */
#include "boxcars/support/number.h"
#include "boxcars/tui/screen.h"
#include "boxcars/tui/screens/run_layout.h"

#include <inttypes.h>
#include <stdlib.h>

/* Rolling gets this many times as long as drawing, in stretches short enough for keys to answer. */
static const double WORK_PER_DRAW = 25;
static const double SHORTEST_WORK = 0.05;
static const double LONGEST_WORK = 0.15;

static bool is_in_lesson(const user_interface_type *ui) {
    return ui->opened == &ui->lesson_experiment;
}

static int run_where(const user_interface_type *ui) {
    const open_experiment_type *opened = ui->opened;
    const run_type *run = opened->run;
    int where = run_layout_is_one_panel(ui) ? IN_ONE_PANEL : 0;
    if (opened->is_voting) {
        return IN_BALLOT;
    }
    if (run->awaiting == AWAITING_ROLLS) {
        return where | IN_ENTRY |
               (opened->entry.length > 0 && !opened->entry.is_selected ? IN_TEXT : 0);
    }
    if (run->experiment->advance == NULL) {
        return where | IN_RECORDS;
    }
    where |= run->awaiting == AWAITING_VOTE && run->rolls > 0 ? IN_VOTE : 0;
    where |= run->experiment->vote != NULL && run->awaiting != AWAITING_VOTE ? IN_REVEALED : 0;
    if (run->is_finished) {
        return where | IN_FINISHED | (is_in_lesson(ui) ? IN_NEXT_STEP : 0);
    }
    return where | (opened->pace.is_paused ? IN_PAUSED : IN_RUNNING);
}

static double run_tick(user_interface_type *ui) {
    open_experiment_type *opened = ui->opened;
    double sleep =
        pace_tick(&opened->pace, opened->run,
                  CLAMPED(ui->draw_seconds * WORK_PER_DRAW, SHORTEST_WORK, LONGEST_WORK));
    if (is_in_lesson(ui) && !opened->run->is_finished) {
        free(ui->lesson.notice);
        ui->lesson.notice = NULL;
    } else if (is_in_lesson(ui) && ui->lesson.notice == NULL) {
        ui->lesson.notice = lesson_notice(&ui->lesson.lesson->steps[ui->lesson.step], opened->run);
        ui->viewing.hides_odds = false;
    }
    return sleep;
}

static void run_again(user_interface_type *ui, bool keeps_seed) {
    answers_type answers;
    answers_copy(&answers, &ui->opened->started);
    if (answers_find(&answers, setting_seed.name) != NULL) {
        answers_set(&answers, &setting_seed,
                    keeps_seed ? text_phrase("%" PRIu64, ui->opened->run->plan.seed).text : "",
                    SOURCE_TYPED);
    }
    screen_start_run(ui, &answers, true);
    answers_free(&answers);
}

static void enter_roll(user_interface_type *ui) {
    open_experiment_type *opened = ui->opened;
    problem_type problem;
    char *text = field_text(&opened->entry);
    if (text[0] == '\0' || opened->experiment->enter(opened->run, text, &problem)) {
        field_set(&opened->entry, "");
    } else {
        field_set(&opened->entry, text);
        screen_complain(ui, &problem);
    }
    free(text);
}

static bool handle_entry(user_interface_type *ui, action_type action) {
    open_experiment_type *opened = ui->opened;
    problem_type problem;
    if (action.kind == ACTION_ENTER) {
        enter_roll(ui);
    } else if (action.kind == ACTION_BACK && opened->entry.length > 0) {
        field_set(&opened->entry, "");
    } else if (action.kind != ACTION_UNDO) {
        return (opened->entry.length > 0 || action.kind == ACTION_TYPE) &&
               field_handle(&opened->entry, action);
    } else if (opened->experiment->undo(opened->run, &problem)) {
        screen_say(ui, "Took back the last roll.");
    } else {
        screen_complain(ui, &problem);
    }
    return true;
}

static void steer_ballot(user_interface_type *ui, action_type action) {
    open_experiment_type *opened = ui->opened;
    if (action.kind == ACTION_ACROSS || action.kind == ACTION_MOVE) {
        opened->ballot = action.value < 0 ? VOTE_FAIR : VOTE_LOADED;
    } else if (action.kind == ACTION_TAB) {
        opened->ballot = opened->ballot == VOTE_FAIR ? VOTE_LOADED : VOTE_FAIR;
    }
    screen_say(ui, "Vote now: press f for fair or l for loaded, or choose with ←→ and Enter.");
}

static bool handle_vote(user_interface_type *ui, action_type action) {
    open_experiment_type *opened = ui->opened;
    bool is_enter = action.kind == ACTION_ENTER;
    if (!opened->is_voting) {
        if (is_enter && opened->run->rolls > 0) {
            opened->is_voting = opened->pace.is_paused = true;
            opened->ballot = VOTE_NONE;
            steer_ballot(ui, action);
        }
        return opened->is_voting;
    }
    if (action.kind == ACTION_VOTE || (is_enter && opened->ballot != VOTE_NONE)) {
        opened->experiment->vote(opened->run, is_enter ? opened->ballot : (vote_kind)action.value);
        opened->is_voting = ui->viewing.hides_odds = false;
    } else if (action.kind == ACTION_BACK || action.kind == ACTION_MORE) {
        opened->is_voting = false;
    } else {
        steer_ballot(ui, action);
    }
    return action.kind != ACTION_MORE;
}

static bool handle_pace(user_interface_type *ui, action_type action) {
    pace_type *pace = &ui->opened->pace;
    run_type *run = ui->opened->run;
    problem_type problem;
    switch (action.kind) {
    case ACTION_PAUSE:
        pace_toggle_pause(pace);
        return true;
    case ACTION_STEP:
        pace_step(pace, run);
        return true;
    case ACTION_LEAP:
        pace_leap(pace, run);
        return true;
    case ACTION_FINISH:
        pace_finish(pace);
        return true;
    case ACTION_SPEED:
        pace_change_speed(pace, run, action.value > 0);
        screen_say(ui, "Speed: %s rolls a second.",
                   number_decimal(pace->chosen_rate, pace->chosen_rate < 10).text);
        return true;
    case ACTION_MORE:
        if (!run_extend(run, &problem)) {
            screen_complain(ui, &problem);
        } else if (!pace->is_flat_out || pace->is_paused) {
            pace_resume(pace);
        }
        return true;
    default:
        return false;
    }
}

static void next_view(user_interface_type *ui) {
    open_experiment_type *opened = ui->opened;
    /* On a small screen the first press brings up the chart, and the last goes back to the table.
     */
    bool is_small = run_layout_is_one_panel(ui) && !ui->is_big;
    bool is_chart_hidden = run_layout_is_one_panel(ui) && run_layout_panel(ui) != PANEL_CHART;
    bool has_wrapped = !is_chart_hidden && !open_experiment_next_view(opened);
    opened->panel = is_small && has_wrapped ? PANEL_TABLE : PANEL_CHART;
}

static bool handle_looks(user_interface_type *ui, action_type action) {
    static const char *const panel_names[PANEL_KINDS] = {"table", "chart", "dice", "findings"};
    open_experiment_type *opened = ui->opened;
    switch (action.kind) {
    case ACTION_VIEW:
        next_view(ui);
        return true;
    case ACTION_HIDE:
        ui->viewing.hides_odds = !ui->viewing.hides_odds;
        return true;
    case ACTION_BIG:
        ui->is_big = !ui->is_big;
        opened->panel = ui->is_big ? run_layout_panel(ui) : opened->panel;
        return true;
    case ACTION_TAB:
    case ACTION_PICK_PANEL:
        opened->panel =
            action.kind == ACTION_TAB
                ? (panel_kind)((run_layout_panel(ui) + PANEL_KINDS + action.value) % PANEL_KINDS)
                : (panel_kind)action.value;
        if (!run_layout_is_one_panel(ui)) {
            screen_say(ui, "Press b to show the %s alone.", panel_names[opened->panel]);
        }
        return true;
    case ACTION_MOVE:
    case ACTION_SCROLL:
        if (run_layout_is_one_panel(ui) && run_layout_panel(ui) == PANEL_NOTES) {
            opened->notes_top += (int)action.value;
            return true;
        }
        return open_experiment_select(opened, ui->viewing, action);
    default:
        return open_experiment_select(opened, ui->viewing, action);
    }
}

static void run_handle(user_interface_type *ui, action_type action) {
    open_experiment_type *opened = ui->opened;
    awaiting_kind awaiting = opened->run->awaiting;
    if ((awaiting == AWAITING_ROLLS && handle_entry(ui, action)) ||
        (awaiting == AWAITING_VOTE && handle_vote(ui, action)) || handle_pace(ui, action) ||
        handle_looks(ui, action)) {
        return;
    }
    bool is_next_round = action.kind == ACTION_ENTER && (run_where(ui) & IN_REVEALED);
    if (action.kind == ACTION_AGAIN || is_next_round) {
        run_again(ui, action.value == 1);
    } else if (action.kind == ACTION_SAVE) {
        screen_start_save(ui);
    } else if (action.kind == ACTION_EDIT && is_in_lesson(ui)) {
        screen_say(ui, "A lesson keeps its own settings. Press 1 to 7 to experiment freely.");
    } else if (action.kind == ACTION_EDIT) {
        form_rewind(&opened->form);
        screen_show(ui, &screen_form);
    } else if (action.kind == ACTION_BACK && ui->is_big) {
        ui->is_big = false;
    } else if (action.kind == ACTION_BACK && is_in_lesson(ui)) {
        screen_show(ui, &screen_question);
    } else if (action.kind == ACTION_BACK) {
        screen_go_home(ui);
    } else if (action.kind == ACTION_ENTER && is_in_lesson(ui) && opened->run->is_finished) {
        screen_next_step(ui);
    } else if (action.kind == ACTION_ENTER && is_in_lesson(ui)) {
        pace_finish(&opened->pace);
    }
}

const screen_type screen_run = {run_where, run_layout_draw, run_handle, run_tick};
