/* Turns what the terminal sends into keys and clicks. */
#pragma once

#include <stdbool.h>
#include <wchar.h>

/* A key is a Unicode character, or one of these. */
enum {
    INPUT_TAB = '\t',
    INPUT_ENTER = '\r',
    INPUT_CTRL_A = 1,
    INPUT_CTRL_C = 3,
    INPUT_CTRL_E = 5,
    INPUT_CTRL_L = 12,
    INPUT_CTRL_O = 15,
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

/* A byte or a key's code from curses, and how long curses waited to see if more would follow. */
typedef struct {
    int code;
    double seconds;
} stroke_type;

/* What is kept between reads, since a character or a paste can arrive in pieces. */
typedef struct {
    mbstate_t partial;
    stroke_type ahead; /* read to see what an Esc was, and not used yet */
    bool is_pasting;
    double last_paste;
} input_type;

void input_init(input_type *input);

/* Reads one event, and waits only to see what follows an Esc. False when there is nothing more for
 * now. */
bool input_read(input_type *input, event_type *event);
