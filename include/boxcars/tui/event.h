/* A key or a click. */
#pragma once

#include <stdbool.h>

/* A key is a Unicode character, or one of these. */
enum {
    INPUT_NONE = 0,
    INPUT_TAB = '\t',
    INPUT_ENTER = '\r',
    INPUT_CTRL_A = 1,
    INPUT_CTRL_C = 3,
    INPUT_CTRL_E = 5,
    INPUT_CTRL_L = 12,
    INPUT_CTRL_P = 16,
    INPUT_CTRL_U = 21,
    INPUT_ESCAPE = 27,
    INPUT_UP = 0x110000,
    INPUT_DOWN,
    INPUT_LEFT,
    INPUT_RIGHT,
    INPUT_HOME,
    INPUT_END,
    INPUT_PAGE_UP,
    INPUT_PAGE_DOWN,
    INPUT_BACK_TAB,
    INPUT_BACKSPACE,
    INPUT_DELETE,
    INPUT_F1,
    INPUT_F2,
    INPUT_CLICK,
    INPUT_WHEEL_UP,
    INPUT_WHEEL_DOWN,
    INPUT_PASTE_START,
    INPUT_PASTE_END,
};

typedef struct {
    int key;
    bool is_pasted; /* it may go into a field, but must not work as a shortcut */
    int x;          /* the place of a click */
    int y;
} event_type;
