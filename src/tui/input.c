#include "boxcars/tui/input.h"

#include "boxcars/support/memory.h"
#include "boxcars/support/system.h"
#include "boxcars/support/text.h"
#include "boxcars/tui/terminal.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>

enum { NO_KEY = 0, LONGEST_SEQUENCE = 48, MOUSE_OFFSET = 32 };

/* A slow link may part the bytes of one key by this much, so Esc itself takes this long to act. */
enum { SEQUENCE_MILLISECONDS = 150 };

/* Alt sends Esc and then its key, closer together than any hand could press the two. */
static const double TOGETHER_SECONDS = 0.025;

/* If the end of a paste is lost, the keyboard comes back after this long. */
static const double PASTE_SECONDS = 2;

static const struct {
    int code;
    int key;
} CURSES_KEYS[] = {
    {KEY_UP, INPUT_UP},         {KEY_DOWN, INPUT_DOWN},       {KEY_LEFT, INPUT_LEFT},
    {KEY_RIGHT, INPUT_RIGHT},   {KEY_HOME, INPUT_HOME},       {KEY_END, INPUT_END},
    {KEY_PPAGE, INPUT_PAGE_UP}, {KEY_NPAGE, INPUT_PAGE_DOWN}, {KEY_BTAB, INPUT_BACK_TAB},
    {KEY_DC, INPUT_DELETE},     {KEY_F(1), INPUT_F1},         {KEY_F(2), INPUT_F2},
    {KEY_ENTER, INPUT_ENTER},   {'\n', INPUT_ENTER},          {KEY_BACKSPACE, INPUT_BACKSPACE},
    {'\b', INPUT_BACKSPACE},    {127, INPUT_BACKSPACE},       {KEY_CANCEL, INPUT_ESCAPE},
};

/* What terminals send, whether or not their description admits it. */
static const struct {
    const char *sequence;
    int code;
} SEQUENCES[] = {
    {"\033[A", KEY_UP},
    {"\033[B", KEY_DOWN},
    {"\033[C", KEY_RIGHT},
    {"\033[D", KEY_LEFT},
    {"\033OA", KEY_UP},
    {"\033OB", KEY_DOWN},
    {"\033OC", KEY_RIGHT},
    {"\033OD", KEY_LEFT},
    {"\033[H", KEY_HOME},
    {"\033OH", KEY_HOME},
    {"\033[1~", KEY_HOME},
    {"\033[F", KEY_END},
    {"\033OF", KEY_END},
    {"\033[4~", KEY_END},
    {"\033[5~", KEY_PPAGE},
    {"\033[6~", KEY_NPAGE},
    {"\033[3~", KEY_DC},
    {"\033[Z", KEY_BTAB},
    {"\033OP", KEY_F(1)},
    {"\033[11~", KEY_F(1)},
    {"\033OM", KEY_ENTER},
    {"\033OQ", KEY_F(2)},
    {"\033[12~", KEY_F(2)},
    /* Some newer terminals can spell Esc out, which leaves no doubt about it. */
    {"\033[27u", KEY_CANCEL},
};

/* PuTTY's keypad has signs of its own. Elsewhere they are rare keys that have no use here. */
static const struct {
    const char *sequence;
    int sign;
} PUTTY_SIGNS[] = {{"\033Ol", '+'}, {"\033OS", '-'}, {"\033OR", '*'}};

/* The keypad is asked for plain signs, but may send sequences all the same. */
static void define_keypad(void) {
    /* "*+,-./0123456789" arrive as ESC O j to ESC O y. */
    for (int symbol = '*'; symbol <= '9'; symbol++) {
        define_key(text_phrase("\033O%c", symbol + 'j' - '*').text, symbol);
    }
    for (size_t i = 0; i < LENGTH_OF(PUTTY_SIGNS); i++) {
        define_key(PUTTY_SIGNS[i].sequence, PUTTY_SIGNS[i].sign);
    }
    /* PuTTY sends for Num Lock and / what other terminals send for F1 and F2. */
    if (terminal_is_putty()) {
        define_key("\033OP", KEY_F0); /* which does nothing */
        define_key("\033OQ", '/');
    }
}

void input_init(input_type *input) {
    *input = (input_type){.ahead.code = ERR};
    for (size_t i = 0; i < LENGTH_OF(SEQUENCES); i++) {
        define_key(SEQUENCES[i].sequence, SEQUENCES[i].code);
    }
    define_keypad();
    if (getenv("ESCDELAY") == NULL) {
        set_escdelay(SEQUENCE_MILLISECONDS);
    }
    /* Clicks are decoded below, as curses knows only the one form that TERM names. */
    keyok(KEY_MOUSE, FALSE);
}

static stroke_type next_stroke(input_type *input) {
    stroke_type stroke = input->ahead;
    input->ahead.code = ERR;
    if (stroke.code == ERR) {
        double start = system_seconds();
        stroke.code = getch();
        stroke.seconds = system_seconds() - start;
    }
    return stroke;
}

static int next_in_sequence(void) {
    timeout(get_escdelay());
    int code = getch();
    nodelay(stdscr, TRUE);
    return code;
}

static int mouse_key(long button, long x, long y, event_type *event) {
    event->x = (int)CLAMPED(x - 1, -1, 9999);
    event->y = (int)CLAMPED(y - 1, -1, 9999);
    if (button == 64 || button == 65) {
        return button == 64 ? INPUT_WHEEL_UP : INPUT_WHEEL_DOWN;
    }
    return button == 0 ? INPUT_CLICK : NO_KEY;
}

static int decode_sequence(input_type *input, char *body, event_type *event) {
    if (strcmp(body, "200~") == 0 || strcmp(body, "201~") == 0) {
        input->is_pasting = body[2] == '0';
        input->last_paste = system_seconds();
        return input->is_pasting ? INPUT_PASTE_START : INPUT_PASTE_END;
    }
    if (strcmp(body, "M") == 0) {
        int button = next_in_sequence() - MOUSE_OFFSET;
        int x = next_in_sequence() - MOUSE_OFFSET;
        int y = next_in_sequence() - MOUSE_OFFSET;
        return mouse_key(button, x, y, event);
    }
    if (body[0] == '<' && body[strlen(body) - 1] == 'M') {
        long numbers[3] = {0};
        for (size_t i = 0; i < LENGTH_OF(numbers) && *body != 'M'; i++) {
            long number = strtol(body + 1, &body, 10);
            numbers[i] = CLAMPED(number, 0, 99999);
        }
        return mouse_key(numbers[0], numbers[1], numbers[2], event);
    }
    if (strcmp(body, "[") == 0) {
        next_in_sequence(); /* a function key on the Linux console */
    }
    return NO_KEY;
}

/* Swallows a sequence that curses did not know, lest its letters act as keys. */
static int read_sequence(input_type *input, event_type *event) {
    char body[LONGEST_SEQUENCE + 1] = {0};
    size_t length = 0;
    int code = 0;
    do {
        code = next_in_sequence();
        if (length < LONGEST_SEQUENCE) {
            body[length++] = (char)code;
        }
    } while (code >= ' ' && code < '@');
    return decode_sequence(input, body, event);
}

/* An Esc may start a sequence, or stand for Alt, or be the Esc key. No key here uses Alt. */
static int read_escape(input_type *input, stroke_type escape, event_type *event) {
    stroke_type next = next_stroke(input);
    if (next.code == '[' || next.code == 'O') {
        return read_sequence(input, event);
    }
    bool has_key = next.code != ERR && next.code != INPUT_ESCAPE;
    if (has_key && escape.seconds < TOGETHER_SECONDS && !input->is_pasting) {
        return NO_KEY;
    }
    input->ahead = next;
    return INPUT_ESCAPE;
}

static int read_character(input_type *input, int code) {
    char byte = (char)code;
    wchar_t character = 0;
    size_t result = mbrtowc(&character, &byte, 1, &input->partial);
    if (result == (size_t)-1) {
        /* The bytes before were bad, but this one may start something good. */
        input->partial = (mbstate_t){0};
        result = mbrtowc(&character, &byte, 1, &input->partial);
    }
    if (result == (size_t)-1) {
        input->partial = (mbstate_t){0};
    }
    return result == 1 && character < INPUT_UP ? (int)character : NO_KEY;
}

static int decode(input_type *input, stroke_type stroke, event_type *event) {
    int code = stroke.code;
    if (code == INPUT_ESCAPE) {
        return read_escape(input, stroke, event);
    }
    for (size_t i = 0; i < LENGTH_OF(CURSES_KEYS); i++) {
        if (CURSES_KEYS[i].code == code) {
            return CURSES_KEYS[i].key;
        }
    }
    if (code < KEY_MIN) {
        return read_character(input, code);
    }
    /* Newer descriptions of terminals have names of their own for the two ends of a paste. */
    char *sequence = keybound(code, 0);
    int key = NO_KEY;
    if (sequence != NULL && strncmp(sequence, "\033[20", 4) == 0) {
        key = decode_sequence(input, sequence + 2, event);
    }
    free(sequence);
    return key;
}

bool input_read(input_type *input, event_type *event) {
    for (stroke_type stroke = next_stroke(input); stroke.code != ERR; stroke = next_stroke(input)) {
        *event = (event_type){0};
        if (input->is_pasting) {
            double now = system_seconds();
            input->is_pasting = now - input->last_paste < PASTE_SECONDS;
            input->last_paste = now;
        }
        event->key = decode(input, stroke, event);
        event->is_pasted = input->is_pasting;
        if (event->key != NO_KEY) {
            return true;
        }
    }
    return false;
}
