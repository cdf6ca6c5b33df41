#include "boxcars/tui/keys.h"

#include "boxcars/tui/input.h"

#include <assert.h>
#include <string.h>

enum {
    ANYWHERE = ~0,
    ROOMY = ~(IN_CRAMPED | IN_TEXT),
    MOVING = IN_RUNNING | IN_PAUSED,
    ROLLED = MOVING | IN_FINISHED,
    ROAMING = IN_MENU | IN_FORM | ROLLED | IN_READ_ONLY,
    EDITING = IN_NAME | IN_FORM | IN_CHOOSER | IN_SAVE | IN_TYPING | IN_HANDS,
};

/* The help that speaks of particular experiments. */
static void write_help(keys_type *keys, const menu_type *menu) {
    text_type enter = {0};
    text_type undo = {0};
    for (const experiment_type *const *each = experiments; *each != NULL; each++) {
        const question_type *question = (*each)->question;
        if (question != NULL && question->choices != NULL) {
            text_add(&enter, "; in %s, %s", (*each)->title, question->action);
        } else if (question != NULL) {
            text_add(&undo, "%sin %s, undo the last %s", undo.length > 0 ? "; " : "",
                     (*each)->title, question->noun);
        }
    }
    keys->phrases[0] = text_phrase("go on%s", text_take_phrase(&enter).text);
    keys->phrases[1] = text_take_phrase(&undo);
    keys->phrases[2] = text_phrase("1-%c", menu->last_key);
    keys->phrases[3] =
        text_phrase("experiments; %c lessons, %c games", MENU_LESSONS_KEY, MENU_GAMES_KEY);
}

static void add(keys_type *keys, binding_type binding) {
    assert(keys->count < KEYS_MOST);
    keys->bindings[keys->count++] = binding;
}

static void move_to_capital(keys_type *keys, binding_type *binding) {
    binding_type capital = *binding;
    capital.key += 'A' - 'a';
    capital.name = memcpy(keys->letters[keys->count], (char[]){(char)capital.key, '\0'}, 2);
    capital.where = IN_TYPED_REPLY;
    capital.bar_where &= IN_TYPED_REPLY;
    binding->where &= ~IN_TYPED_REPLY;
    binding->bar_where &= ~IN_TYPED_REPLY;
    binding->help = NULL;
    add(keys, capital);
}

void keys_bind(keys_type *keys, const menu_type *menu, const question_type *question) {
    const question_type asked = question != NULL ? *question : (question_type){0};
    /* clang-format off */
    const binding_type usual[] = {
    {'y', {ACTION_CONFIRM, 1}, IN_CONFIRM, "y", "overwrite", IN_CONFIRM, NULL},
    {'n', {ACTION_CONFIRM, 0}, IN_CONFIRM, "n", "keep it", IN_CONFIRM, NULL},
    {INPUT_UP, {ACTION_MOVE, -1}, ROOMY, "↑↓", "choose", IN_MENU | IN_LESSONS | IN_GAMES, "move among rows and fields"},
    {INPUT_DOWN, {ACTION_MOVE, 1}, ROOMY, "↑↓", "scroll", IN_HELP, NULL},
    {INPUT_DOWN, {ACTION_MOVE, 1}, ROOMY, "↑↓", "row", IN_CHOOSER, NULL},
    {INPUT_RIGHT, {ACTION_ACROSS, 1}, ROOMY, "←→", "change", IN_CHOOSER, NULL},
    {INPUT_ENTER, {ACTION_ACROSS, 1}, IN_MORE_SETTINGS, "Enter", "show or hide", IN_MORE_SETTINGS, NULL},
    {INPUT_ENTER, {ACTION_ENTER, 0}, ROOMY, "Enter", "go on", IN_NAME | IN_LESSON_STEP | IN_NEXT_STEP, keys->phrases[0].text},
    {INPUT_ENTER, {ACTION_ENTER, 0}, ROOMY, "Enter", "open", IN_MENU | IN_LESSONS, NULL},
    {INPUT_ENTER, {ACTION_ENTER, 0}, ROOMY, "Enter", "start", IN_FORM | IN_GAMES, NULL},
    {INPUT_ENTER, {ACTION_ENTER, 0}, ROOMY, "Enter", "use these", IN_CHOOSER, NULL},
    {INPUT_F2, {ACTION_CHOOSER, 0}, IN_DICE_FORM, "F2", "chooser", IN_DICE_FORM, "or Ctrl-P: choose what to roll"},
    {INPUT_ENTER, {ACTION_ENTER, 0}, ROOMY, "Enter", "save", IN_SAVE, NULL},
    {INPUT_ENTER, {ACTION_ENTER, 0}, ROOMY, "Enter", asked.action, IN_TYPING | IN_MAY_CHOOSE, NULL},
    {INPUT_ENTER, {ACTION_ENTER, 0}, ROOMY, "Enter", asked.next_round, IN_ANSWERED, NULL},
    {INPUT_TAB, {ACTION_TAB, 1}, ROOMY, "Tab", "next field", IN_FORM | IN_SAVE, "next field, or next panel"},
    {INPUT_TAB, {ACTION_TAB, 1}, ROOMY, "Tab", "panel", IN_ONE_PANEL, NULL},
    {INPUT_ESCAPE, {ACTION_BACK, 0}, ROOMY, "Esc", "back", IN_FORM | IN_SAVE | IN_HELP | IN_LESSON_STEP | IN_CHOICE | IN_LESSONS | IN_GAMES | IN_CHOOSER | IN_FINDINGS, "go back"},
    {INPUT_ESCAPE, {ACTION_BACK, 0}, ROOMY, "Esc", "cancel", IN_BUSY, NULL},
    {INPUT_RIGHT, {ACTION_ACROSS, 1}, ROOMY, "←→", "change", IN_FORM | IN_SAVE | IN_CHOICE, "change a choice; next bar"},
    {'a', {ACTION_ADD_GROUP, 0}, IN_GRID, "a", "add group", IN_GRID, "on a class sheet, add a group"},
    {'n', {ACTION_RENAME, 0}, IN_GRID, "n", "name", IN_GRID, "on a class sheet, rename one"},
    {'u', {ACTION_UNDO, 0}, IN_TYPING, "u", "undo", IN_TYPING, keys->phrases[1].text},
    {' ', {ACTION_PAUSE, 0}, MOVING, "Space", "pause", IN_RUNNING, "pause, resume"},
    {' ', {ACTION_PAUSE, 0}, MOVING, "Space", "resume", IN_PAUSED, NULL},
    {'f', {ACTION_FINISH, 0}, MOVING, "f", "finish", MOVING, "finish at full speed"},
    {'.', {ACTION_STEP, 0}, MOVING, ".", "one roll", IN_PAUSED, "one roll, then pause"},
    {'x', {ACTION_LEAP, 0}, MOVING, "x", "leap", IN_PAUSED, "on to 10, 100, 1,000... rolls"},
    {'+', {ACTION_SPEED, 1}, MOVING, "+/-", "speed", IN_RUNNING, "faster, slower"},
    {'t', {ACTION_TREE, 0}, ROLLED, "t", "tree", IN_HAS_TREE, "in Odds, the tree diagram"},
    {'m', {ACTION_MORE, 0}, ROLLED | IN_CHOICE, "m", "more", IN_EXTENSIBLE, "as many rolls again"},
    {'r', {ACTION_AGAIN, 0}, ROLLED | IN_READ_ONLY, "r", "again", IN_FINISHED, "run again with a new seed"},
    {'v', {ACTION_VIEW, 0}, IN_RUN, "v", "view", IN_RUN, "next view"},
    {'i', {ACTION_FINDINGS, 0}, IN_RUN, "i", "info", IN_RUN & ~IN_RUNNING, "all the findings"},
    {'s', {ACTION_SAVE, 0}, IN_RUN, "s", "save", IN_FINISHED | IN_TYPING | IN_READ_ONLY, "save as text, CSV, SVG..."},
    {'e', {ACTION_EDIT, 0}, IN_RUN, "e", "edit", IN_RUN & ~MOVING, "edit the settings"},
    {'b', {ACTION_BIG, 0}, IN_RUN, "b", "big", IN_RUN, "one panel, as big as it goes"},
    {'o', {ACTION_HIDE, 0}, IN_RUN, "o", "odds", IN_RUN, "hide or show the odds"},
    {'R', {ACTION_AGAIN, 1}, ROLLED, "R", "same seed", IN_FINISHED, "run again with the same seed"},
    {'1', {ACTION_OPEN, 0}, ROAMING, keys->phrases[2].text, NULL, 0, keys->phrases[3].text},
    {INPUT_PAGE_DOWN, {ACTION_PAGE, 1}, ROOMY, "PgDn", NULL, 0, "and PgUp, Home, End: go further"},
    {INPUT_CTRL_U, {ACTION_CLEAR, 0}, EDITING, "Ctrl-U", NULL, 0, "empty a field"},
    {INPUT_CTRL_L, {ACTION_REDRAW, 0}, ANYWHERE, "Ctrl-L", NULL, 0, "redraw the screen"},
    {'?', {ACTION_HELP, 0}, ROOMY, "?", "help", ROOMY & ~IN_HELP, "or F1: this help"},
    {INPUT_F1, {ACTION_HELP, 0}, ROOMY, "F1", "help", IN_TEXT, NULL},
    {'q', {ACTION_QUIT, 0}, ANYWHERE, "q", "quit", ANYWHERE, "or Ctrl-C: quit"},
    {.key = INPUT_CTRL_P, {ACTION_CHOOSER, 0}, IN_DICE_FORM},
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
    write_help(keys, menu);
    keys->count = 0;
    for (int i = 0; asked.choices != NULL && asked.choices[i] != NULL; i++) {
        char *letter = memcpy(keys->letters[i], (char[]){asked.choices[i][0], '\0'}, 2);
        add(keys,
            (binding_type){
                *letter, {ACTION_CHOOSE, i}, IN_CHOICE, letter, asked.choices[i], IN_CHOICE, NULL});
    }
    for (size_t i = 0; i < LENGTH_OF(usual); i++) {
        add(keys, usual[i]);
        /* Where b starts "blue", the shortcut is B. */
        int key = usual[i].key;
        if (key >= 'a' && key <= 'z' && (usual[i].where & IN_TYPED_REPLY) &&
            experiment_has_initial(question, key)) {
            move_to_capital(keys, &keys->bindings[keys->count - 1]);
        }
    }
    for (int i = 0; i < menu->count; i++) {
        add(keys, (binding_type){.key = menu->items[i].key, {ACTION_OPEN, i}, ROAMING});
    }
}

static bool is_character(int key) {
    return key < INPUT_UP && text_is_printable((wchar_t)key);
}

action_type keys_action(const keys_type *keys, int key, int where) {
    if ((where & IN_LESSONS) && key >= '0' && key <= '9') {
        return (action_type){ACTION_PICK, (key - '0' + 9) % 10}; /* 0 is the tenth */
    }
    if ((where & IN_GRID_HIDDEN) && key >= '0' && key <= '9') {
        return (action_type){ACTION_TYPE, key}; /* a count, and not the key of an experiment */
    }
    for (size_t i = 0; i < keys->count && !((where & IN_TEXT) && is_character(key)); i++) {
        if (keys->bindings[i].key == key && (keys->bindings[i].where & where)) {
            return keys->bindings[i].action;
        }
    }
    return (action_type){is_character(key) && (where & EDITING) ? ACTION_TYPE : ACTION_NONE, key};
}

bool keys_is_on_bar(const keys_type *keys, const binding_type *binding, int where) {
    return (binding->bar_where & where) &&
           keys_action(keys, binding->key, where).kind == binding->action.kind;
}
