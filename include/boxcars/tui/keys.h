/* One table of bindings drives dispatch, the key bar and the help screen. */
#pragma once

#include "boxcars/commands/menu.h"

typedef enum {
    ACTION_NONE,
    ACTION_QUIT,
    ACTION_HELP,
    ACTION_REDRAW,
    ACTION_OPEN, /* item `value` of the menu */
    ACTION_ENTER,
    ACTION_BACK,
    ACTION_MOVE, /* down by `value` rows */
    ACTION_PAGE,
    ACTION_ACROSS,
    ACTION_EDGE, /* to the start if `value` is negative, else to the end */
    ACTION_TAB,
    ACTION_SCROLL,
    ACTION_TYPE, /* the character `value` */
    ACTION_ERASE,
    ACTION_CLEAR,
    ACTION_PICK,     /* a click on item `value` */
    ACTION_PICK_BAR, /* a click on the bar or cell at position `value` */
    ACTION_PICK_PANEL,
    ACTION_PAUSE,
    ACTION_STEP,
    ACTION_LEAP,
    ACTION_SPEED,
    ACTION_FINISH,
    ACTION_MORE,
    ACTION_AGAIN, /* with the same seed if `value` is 1 */
    ACTION_EDIT,
    ACTION_CHOOSER,
    ACTION_VIEW,
    ACTION_TREE,
    ACTION_HIDE,
    ACTION_BIG,
    ACTION_FINDINGS,
    ACTION_SAVE,
    ACTION_UNDO,
    ACTION_PASTE,       /* one starts if `value` is 1, or else ends */
    ACTION_PASTED_LINE, /* a line of it ends */
    ACTION_ADD_GROUP,
    ACTION_RENAME,
    ACTION_PICK_CELL, /* a click on cell `value` of a grid of counts */
    ACTION_CHOOSE,    /* choice `value` of the run's question */
    ACTION_CONFIRM,   /* yes if `value` is 1 */
} action_kind;

typedef struct {
    action_kind kind;
    int64_t value;
} action_type;

/* Where the user is. Several can hold at once. */
enum {
    IN_NAME = 1 << 0,
    IN_MENU = 1 << 1,
    IN_FORM = 1 << 2,
    IN_SAVE = 1 << 3,
    IN_CONFIRM = 1 << 4,
    IN_HELP = 1 << 5,
    IN_BUSY = 1 << 6,
    IN_LESSON_STEP = 1 << 7,
    IN_RUNNING = 1 << 8,
    IN_PAUSED = 1 << 9,
    IN_FINISHED = 1 << 10,
    IN_TYPED_REPLY = 1 << 11, /* the run's question takes typed replies */
    IN_READ_ONLY = 1 << 12,   /* the run's rolls were read, and no more can be made */
    IN_MAY_CHOOSE = 1 << 13,  /* its question has choices, which Enter brings up */
    IN_CHOICE = 1 << 14,      /* and they are on show */
    IN_NEXT_STEP = 1 << 15,   /* of a lesson */
    IN_ONE_PANEL = 1 << 16,
    IN_TEXT = 1 << 17, /* a field takes every character, so letters are not shortcuts */
    IN_CRAMPED = 1 << 18,
    IN_LESSONS = 1 << 19,
    IN_ANSWERED = 1 << 20,   /* the question is over, and offers another round */
    IN_EXTENSIBLE = 1 << 21, /* the run has finished, and can be given more rolls */
    IN_FINDINGS = 1 << 22,
    IN_MORE_SETTINGS = 1 << 23,
    IN_GRID = 1 << 24,        /* of counts, being filled in */
    IN_GRID_HIDDEN = 1 << 25, /* behind another view */
    IN_HAS_TREE = 1 << 26,
    IN_GAMES = 1 << 27,
    IN_DICE_FORM = 1 << 28, /* a form that takes any dice */
    IN_CHOOSER = 1 << 29,
    IN_HANDS = 1 << 30, /* digits count a show of hands */
    IN_TYPING = IN_TYPED_REPLY | IN_GRID,
    IN_RUN = IN_RUNNING | IN_PAUSED | IN_FINISHED | IN_TYPING | IN_READ_ONLY,
};

typedef struct {
    int key;
    action_type action;
    int where;
    const char *name;  /* as people call the key; NULL if a neighbour speaks for it */
    const char *brief; /* for the key bar */
    int bar_where;
    const char *help;
} binding_type;

enum { KEYS_MOST = 96 };

/* Must not be copied, since its bindings point at its phrases. */
typedef struct {
    binding_type bindings[KEYS_MOST]; /* in the key bar's order, which is that of importance */
    size_t count;
    phrase_type phrases[4];
    char letters[KEYS_MOST][2];
} keys_type;

/* The question is that of the open experiment, or NULL. */
void keys_bind(keys_type *keys, const menu_type *menu, const question_type *question);

action_type keys_action(const keys_type *keys, int key, int where);

/* True if the key would do this here, and should be on the key bar. */
bool keys_is_on_bar(const keys_type *keys, const binding_type *binding, int where);
