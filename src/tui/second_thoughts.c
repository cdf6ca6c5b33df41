#include "boxcars/tui/second_thoughts.h"

#include "boxcars/tui/screen.h"
#include "boxcars/tui/screens/question.h"
#include "boxcars/tui/teaching.h"

static const action_type NOTHING = {ACTION_NONE, 0};

static const char *warning_in_lesson(const user_interface_type *ui, action_type action,
                                     where_type where) {
    const teaching_type *teaching = &ui->teaching;
    bool is_at_start = (where & IN(LESSON_STEP)) && !teaching->is_reviewing &&
                       teaching->step == teaching->lesson->steps;
    bool leaves = action.kind == ACTION_QUIT || (action.kind == ACTION_BACK && is_at_start) ||
                  (action.kind == ACTION_EDIT && teaching->lesson->is_game);
    if (leaves && teaching_has_predictions(teaching)) {
        return "That key throws away what was predicted. Press it again to leave.";
    }
    /* The key is just under the digits. */
    if (action.kind == ACTION_QUIT && (where & IN(PREDICTING))) {
        return "That key quits Boxcars. Press it again to leave.";
    }
    if (action.kind == ACTION_HIDE && ui->viewing.is_secret) {
        return "That key shows the secret. Press it again if the class is ready.";
    }
    if (action.kind == ACTION_ENTER && (where & IN(GUESSES)) &&
        !guess_entry_is_started(&teaching->vote->guesses)) {
        return "There are no guesses yet. Type one, or press Enter again to go on without.";
    }
    return NULL;
}

/* What to say of an action that has to come twice, or NULL. */
static const char *warning_for(const user_interface_type *ui, action_type action,
                               where_type where) {
    if (question_would_lose_hands(ui, action)) {
        return "That key throws away the show of hands. Press it again if you are sure.";
    }
    return ui->teaching.lesson != NULL ? warning_in_lesson(ui, action, where) : NULL;
}

/* In a lesson, the digit that opens an experiment is more likely a late hand or guess. More digits
 * may follow it, and then Enter, so none of those can be the key that confirms it. */
static bool may_be_late_guess(const user_interface_type *ui, action_type action, action_type last) {
    const lesson_type *lesson = ui->teaching.lesson;
    if (lesson == NULL || (lesson->is_game && !teaching_has_predictions(&ui->teaching))) {
        return false;
    }
    return action.kind == ACTION_OPEN || (action.kind == ACTION_ENTER && last.kind == ACTION_OPEN);
}

action_type second_thoughts_allow(user_interface_type *ui, action_type action, where_type where) {
    action_type last = ui->warned_of;
    ui->warned_of = NOTHING;
    if (last.kind == ACTION_OPEN && action.kind == ACTION_CONFIRM) {
        return last;
    }
    if (may_be_late_guess(ui, action, last)) {
        bool is_digit = action.kind == ACTION_OPEN;
        ui->warned_of = is_digit ? action : NOTHING;
        screen_say(ui, is_digit
                           ? "Esc goes back to the question. To leave for an experiment, press y."
                           : "That was not counted. Esc goes back to the question.");
        return NOTHING;
    }
    const char *warning = warning_for(ui, action, where);
    if (warning == NULL || (action.kind == last.kind && action.value == last.value)) {
        return action;
    }
    ui->warned_of = action;
    screen_say(ui, "%s", warning);
    return NOTHING;
}
