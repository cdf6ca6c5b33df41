#include "boxcars/tui/keys.h"

#include "boxcars/engine/experiment.h"
#include "boxcars/tui/input.h"

enum {
    ANYWHERE = ~0,
    ROOMY = ~(IN_CRAMPED | IN_TEXT),
    MOVING = IN_RUNNING | IN_PAUSED,
    ROLLED = MOVING | IN_FINISHED,
    ROAMING = IN_MENU | IN_FORM | IN_QUESTION | ROLLED | IN_RECORDS,
    EDITING = IN_NAME | IN_FORM | IN_SAVE | IN_ENTRY,
};

/* clang-format off */
const binding_type bindings[] = {
    {'y', {ACTION_ANSWER, 1}, IN_CONFIRM, "y", "overwrite", IN_CONFIRM, NULL},
    {'n', {ACTION_ANSWER, 0}, IN_CONFIRM, "n", "keep it", IN_CONFIRM, NULL},
    {'f', {ACTION_VOTE, VOTE_FAIR}, IN_BALLOT, "f", "fair", IN_BALLOT, NULL},
    {'l', {ACTION_VOTE, VOTE_LOADED}, IN_BALLOT, "l", "loaded", IN_BALLOT, NULL},
    {INPUT_UP, {ACTION_MOVE, -1}, ROOMY, "↑↓", "choose", IN_MENU | IN_LESSONS, "move among rows and fields"},
    {INPUT_DOWN, {ACTION_MOVE, 1}, ROOMY, "↑↓", "scroll", IN_HELP, NULL},
    {INPUT_ENTER, {ACTION_ENTER, 0}, ROOMY, "Enter", "go on", IN_NAME | IN_QUESTION | IN_NEXT_STEP, "go on; in Mystery, vote"},
    {INPUT_ENTER, {ACTION_ENTER, 0}, ROOMY, "Enter", "open", IN_MENU | IN_LESSONS, NULL},
    {INPUT_ENTER, {ACTION_ENTER, 0}, ROOMY, "Enter", "start", IN_FORM, NULL},
    {INPUT_ENTER, {ACTION_ENTER, 0}, ROOMY, "Enter", "save", IN_SAVE, NULL},
    {INPUT_ENTER, {ACTION_ENTER, 0}, ROOMY, "Enter", "add roll", IN_ENTRY, NULL},
    {INPUT_ENTER, {ACTION_ENTER, 0}, ROOMY, "Enter", "vote", IN_VOTE, NULL},
    {INPUT_ENTER, {ACTION_ENTER, 0}, ROOMY, "Enter", "next die", IN_REVEALED, NULL},
    {INPUT_TAB, {ACTION_TAB, 1}, ROOMY, "Tab", "next field", IN_FORM | IN_SAVE, "next field, or next panel"},
    {INPUT_TAB, {ACTION_TAB, 1}, ROOMY, "Tab", "panel", IN_ONE_PANEL, NULL},
    {INPUT_ESCAPE, {ACTION_BACK, 0}, ROOMY, "Esc", "back", IN_FORM | IN_SAVE | IN_HELP | IN_QUESTION | IN_BALLOT | IN_LESSONS, "go back"},
    {INPUT_ESCAPE, {ACTION_BACK, 0}, ROOMY, "Esc", "cancel", IN_BUSY, NULL},
    {INPUT_RIGHT, {ACTION_ACROSS, 1}, ROOMY, "←→", "change", IN_FORM | IN_SAVE | IN_BALLOT, "change a choice; next bar"},
    {'u', {ACTION_UNDO, 0}, IN_ENTRY, "u", "undo", IN_ENTRY, "in Check, undo the last roll"},
    {' ', {ACTION_PAUSE, 0}, MOVING, "Space", "pause", IN_RUNNING, "pause, resume"},
    {' ', {ACTION_PAUSE, 0}, MOVING, "Space", "resume", IN_PAUSED, NULL},
    {'f', {ACTION_FINISH, 0}, MOVING, "f", "finish", MOVING, "finish at full speed"},
    {'.', {ACTION_STEP, 0}, MOVING, ".", "one roll", IN_PAUSED, "one roll, then pause"},
    {'x', {ACTION_LEAP, 0}, MOVING, "x", "leap", IN_PAUSED, "on to 10, 100, 1,000... rolls"},
    {'+', {ACTION_SPEED, 1}, MOVING, "+/-", "speed", IN_RUNNING, "faster, slower"},
    {'m', {ACTION_MORE, 0}, ROLLED | IN_BALLOT, "m", "more", IN_FINISHED, "as many rolls again"},
    {'r', {ACTION_AGAIN, 0}, ROLLED | IN_RECORDS, "r", "again", IN_FINISHED, "run again with a new seed"},
    {'v', {ACTION_VIEW, 0}, IN_RUN, "v", "view", IN_RUN, "next view"},
    {'s', {ACTION_SAVE, 0}, IN_RUN, "s", "save", IN_FINISHED | IN_ENTRY | IN_RECORDS, "save as text, CSV, SVG..."},
    {'e', {ACTION_EDIT, 0}, IN_RUN, "e", "edit", IN_RUN, "edit the settings"},
    {'b', {ACTION_BIG, 0}, IN_RUN, "b", "big", IN_RUN, "one panel, as big as it goes"},
    {'o', {ACTION_HIDE, 0}, IN_RUN, "o", "odds", IN_RUN, "hide or show the odds"},
    {'R', {ACTION_AGAIN, 1}, ROLLED, "R", "same seed", IN_FINISHED, "run again with the same seed"},
    {'1', {ACTION_OPEN, 0}, ROAMING, "1-7", NULL, 0, "open an experiment; 8, lessons"},
    {INPUT_PAGE_DOWN, {ACTION_PAGE, 1}, ROOMY, "PgDn", NULL, 0, "and PgUp, Home, End: go further"},
    {INPUT_CTRL_U, {ACTION_CLEAR, 0}, EDITING, "Ctrl-U", NULL, 0, "empty a field"},
    {INPUT_CTRL_L, {ACTION_REDRAW, 0}, ANYWHERE, "Ctrl-L", NULL, 0, "redraw the screen"},
    {'?', {ACTION_HELP, 0}, ROOMY, "?", "help", ROOMY & ~IN_HELP, "or F1: this help"},
    {INPUT_F1, {ACTION_HELP, 0}, ROOMY, "F1", "help", IN_TEXT, NULL},
    {'q', {ACTION_QUIT, 0}, ANYWHERE, "q", "quit", ANYWHERE, "or Ctrl-C: quit"},
    {.key = '2', {ACTION_OPEN, 1}, ROAMING},
    {.key = '3', {ACTION_OPEN, 2}, ROAMING},
    {.key = '4', {ACTION_OPEN, 3}, ROAMING},
    {.key = '5', {ACTION_OPEN, 4}, ROAMING},
    {.key = '6', {ACTION_OPEN, 5}, ROAMING},
    {.key = '7', {ACTION_OPEN, 6}, ROAMING},
    {.key = '8', {ACTION_OPEN, 7}, ROAMING},
    {.key = '=', {ACTION_SPEED, 1}, MOVING},
    {.key = '-', {ACTION_SPEED, -1}, MOVING},
    {.key = ' ', {ACTION_ACROSS, 1}, IN_FORM | IN_SAVE},
    {.key = INPUT_LEFT, {ACTION_ACROSS, -1}, ROOMY},
    {.key = INPUT_BACK_TAB, {ACTION_TAB, -1}, ROOMY},
    {.key = INPUT_PAGE_UP, {ACTION_PAGE, -1}, ROOMY},
    {.key = INPUT_HOME, {ACTION_EDGE, -1}, ROOMY},
    {.key = INPUT_END, {ACTION_EDGE, 1}, ROOMY},
    {.key = INPUT_CTRL_A, {ACTION_EDGE, -1}, EDITING},
    {.key = INPUT_CTRL_E, {ACTION_EDGE, 1}, EDITING},
    {.key = INPUT_BACKSPACE, {ACTION_ERASE, -1}, EDITING},
    {.key = INPUT_DELETE, {ACTION_ERASE, 1}, EDITING},
    {.key = INPUT_WHEEL_UP, {ACTION_SCROLL, -1}, ROOMY},
    {.key = INPUT_WHEEL_DOWN, {ACTION_SCROLL, 1}, ROOMY},
};
/* clang-format on */

const size_t binding_count = LENGTH_OF(bindings);

static bool is_character(int key) {
    return key < INPUT_UP && text_is_printable((wchar_t)key);
}

action_type keys_action(int key, int where) {
    if ((where & IN_LESSONS) && key >= '1' && key <= '9') {
        return (action_type){ACTION_PICK, key - '1'};
    }
    for (size_t i = 0; i < binding_count && !((where & IN_TEXT) && is_character(key)); i++) {
        if (bindings[i].key == key && (bindings[i].where & where)) {
            return bindings[i].action;
        }
    }
    return (action_type){is_character(key) && (where & EDITING) ? ACTION_TYPE : ACTION_NONE, key};
}

bool keys_is_on_bar(const binding_type *binding, int where) {
    return (binding->bar_where & where) &&
           keys_action(binding->key, where).kind == binding->action.kind;
}
