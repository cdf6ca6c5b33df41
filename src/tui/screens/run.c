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
    return ui->desk == &ui->lesson_desk;
}

static int run_where(const user_interface_type *ui) {
    const desk_type *desk = ui->desk;
    const run_type *run = desk->run;
    int where = run_layout_is_one_panel(ui) ? IN_ONE_PANEL : 0;
    if (desk->is_voting) {
        return IN_BALLOT;
    }
    if (run->awaiting == AWAITING_ROLLS) {
        return where | IN_ENTRY |
               (desk->entry.length > 0 && !desk->entry.is_selected ? IN_TEXT : 0);
    }
    if (run->experiment->advance == NULL) {
        return where | IN_RECORDS;
    }
    where |= run->awaiting == AWAITING_VOTE && run->rolls > 0 ? IN_VOTE : 0;
    where |= run->experiment->vote != NULL && run->awaiting != AWAITING_VOTE ? IN_REVEALED : 0;
    if (run->is_finished) {
        return where | IN_FINISHED | (is_in_lesson(ui) ? IN_NEXT_STEP : 0);
    }
    return where | (desk->pace.is_paused ? IN_PAUSED : IN_RUNNING);
}

static double run_tick(user_interface_type *ui) {
    desk_type *desk = ui->desk;
    double sleep =
        pace_tick(&desk->pace, desk->run,
                  CLAMPED(ui->draw_seconds * WORK_PER_DRAW, SHORTEST_WORK, LONGEST_WORK));
    if (is_in_lesson(ui) && !desk->run->is_finished) {
        free(ui->teaching.notice);
        ui->teaching.notice = NULL;
    } else if (is_in_lesson(ui) && ui->teaching.notice == NULL) {
        ui->teaching.notice =
            lesson_notice(&ui->teaching.lesson->steps[ui->teaching.step], desk->run);
        ui->viewing.hides_odds = false;
    }
    return sleep;
}

static void run_again(user_interface_type *ui, bool keeps_seed) {
    answers_type answers;
    answers_copy(&answers, &ui->desk->started);
    if (answers_find(&answers, setting_seed.name) != NULL) {
        answers_set(&answers, &setting_seed,
                    keeps_seed ? text_phrase("%" PRIu64, ui->desk->run->plan.seed).text : "",
                    SOURCE_TYPED);
    }
    screen_start_run(ui, &answers, true);
    answers_free(&answers);
}

static void enter_roll(user_interface_type *ui) {
    desk_type *desk = ui->desk;
    problem_type problem;
    char *text = field_text(&desk->entry);
    if (text[0] == '\0' || desk->experiment->enter(desk->run, text, &problem)) {
        field_set(&desk->entry, "");
    } else {
        field_set(&desk->entry, text);
        screen_complain(ui, &problem);
    }
    free(text);
}

static bool handle_entry(user_interface_type *ui, action_type action) {
    desk_type *desk = ui->desk;
    problem_type problem;
    if (action.request == REQUEST_ENTER) {
        enter_roll(ui);
    } else if (action.request == REQUEST_BACK && desk->entry.length > 0) {
        field_set(&desk->entry, "");
    } else if (action.request != REQUEST_UNDO) {
        return (desk->entry.length > 0 || action.request == REQUEST_TYPE) &&
               field_handle(&desk->entry, action);
    } else if (desk->experiment->undo(desk->run, &problem)) {
        screen_say(ui, "Took back the last roll.");
    } else {
        screen_complain(ui, &problem);
    }
    return true;
}

static void steer_ballot(user_interface_type *ui, action_type action) {
    desk_type *desk = ui->desk;
    if (action.request == REQUEST_ACROSS || action.request == REQUEST_MOVE) {
        desk->ballot = action.value < 0 ? VOTE_FAIR : VOTE_LOADED;
    } else if (action.request == REQUEST_TAB) {
        desk->ballot = desk->ballot == VOTE_FAIR ? VOTE_LOADED : VOTE_FAIR;
    }
    screen_say(ui, "Vote now: press f for fair or l for loaded, or choose with ←→ and Enter.");
}

static bool handle_vote(user_interface_type *ui, action_type action) {
    desk_type *desk = ui->desk;
    bool is_enter = action.request == REQUEST_ENTER;
    if (!desk->is_voting) {
        if (is_enter && desk->run->rolls > 0) {
            desk->is_voting = desk->pace.is_paused = true;
            desk->ballot = VOTE_NONE;
            steer_ballot(ui, action);
        }
        return desk->is_voting;
    }
    if (action.request == REQUEST_VOTE || (is_enter && desk->ballot != VOTE_NONE)) {
        desk->experiment->vote(desk->run, is_enter ? desk->ballot : (vote_kind)action.value);
        desk->is_voting = ui->viewing.hides_odds = false;
    } else if (action.request == REQUEST_BACK || action.request == REQUEST_MORE) {
        desk->is_voting = false;
    } else {
        steer_ballot(ui, action);
    }
    return action.request != REQUEST_MORE;
}

static bool handle_pace(user_interface_type *ui, action_type action) {
    pace_type *pace = &ui->desk->pace;
    run_type *run = ui->desk->run;
    problem_type problem;
    switch (action.request) {
    case REQUEST_PAUSE:
        pace_toggle_pause(pace);
        return true;
    case REQUEST_STEP:
        pace_step(pace, run);
        return true;
    case REQUEST_LEAP:
        pace_leap(pace, run);
        return true;
    case REQUEST_FINISH:
        pace_finish(pace);
        return true;
    case REQUEST_SPEED:
        pace_change_speed(pace, run, action.value > 0);
        screen_say(ui, "Speed: %s rolls a second.",
                   number_decimal(pace->chosen_rate, pace->chosen_rate < 10).text);
        return true;
    case REQUEST_MORE:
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
    desk_type *desk = ui->desk;
    /* On a small screen the first press brings up the chart, and the last goes back to the table.
     */
    bool is_small = run_layout_is_one_panel(ui) && !ui->is_big;
    bool is_chart_hidden = run_layout_is_one_panel(ui) && run_layout_panel(ui) != PANEL_CHART;
    bool has_wrapped = !is_chart_hidden && !desk_next_view(desk);
    desk->panel = is_small && has_wrapped ? PANEL_TABLE : PANEL_CHART;
}

static bool handle_looks(user_interface_type *ui, action_type action) {
    static const char *const panel_names[PANEL_KINDS] = {"table", "chart", "dice", "findings"};
    desk_type *desk = ui->desk;
    switch (action.request) {
    case REQUEST_VIEW:
        next_view(ui);
        return true;
    case REQUEST_HIDE:
        ui->viewing.hides_odds = !ui->viewing.hides_odds;
        return true;
    case REQUEST_BIG:
        ui->is_big = !ui->is_big;
        desk->panel = ui->is_big ? run_layout_panel(ui) : desk->panel;
        return true;
    case REQUEST_TAB:
    case REQUEST_PICK_PANEL:
        desk->panel =
            action.request == REQUEST_TAB
                ? (panel_kind)((run_layout_panel(ui) + PANEL_KINDS + action.value) % PANEL_KINDS)
                : (panel_kind)action.value;
        if (!run_layout_is_one_panel(ui)) {
            screen_say(ui, "Press b to show the %s alone.", panel_names[desk->panel]);
        }
        return true;
    case REQUEST_MOVE:
    case REQUEST_SCROLL:
        if (run_layout_is_one_panel(ui) && run_layout_panel(ui) == PANEL_NOTES) {
            desk->notes_top += (int)action.value;
            return true;
        }
        return desk_select(desk, ui->viewing, action);
    default:
        return desk_select(desk, ui->viewing, action);
    }
}

static void run_handle(user_interface_type *ui, action_type action) {
    desk_type *desk = ui->desk;
    awaiting_kind awaiting = desk->run->awaiting;
    if ((awaiting == AWAITING_ROLLS && handle_entry(ui, action)) ||
        (awaiting == AWAITING_VOTE && handle_vote(ui, action)) || handle_pace(ui, action) ||
        handle_looks(ui, action)) {
        return;
    }
    bool is_next_round = action.request == REQUEST_ENTER && (run_where(ui) & IN_REVEALED);
    if (action.request == REQUEST_AGAIN || is_next_round) {
        run_again(ui, action.value == 1);
    } else if (action.request == REQUEST_SAVE) {
        screen_start_save(ui);
    } else if (action.request == REQUEST_EDIT && is_in_lesson(ui)) {
        screen_say(ui, "A lesson keeps its own settings. Press 1 to 7 to experiment freely.");
    } else if (action.request == REQUEST_EDIT) {
        form_rewind(&desk->form);
        screen_show(ui, &screen_form);
    } else if (action.request == REQUEST_BACK && ui->is_big) {
        ui->is_big = false;
    } else if (action.request == REQUEST_BACK && is_in_lesson(ui)) {
        screen_show(ui, &screen_question);
    } else if (action.request == REQUEST_BACK) {
        screen_go_home(ui);
    } else if (action.request == REQUEST_ENTER && is_in_lesson(ui) && desk->run->is_finished) {
        screen_next_step(ui);
    } else if (action.request == REQUEST_ENTER && is_in_lesson(ui)) {
        pace_finish(&desk->pace);
    }
}

const screen_type screen_run = {run_where, run_layout_draw, run_handle, run_tick};
