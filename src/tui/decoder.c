#include "boxcars/tui/decoder.h"

#include "boxcars/support/memory.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* No hand presses two keys this close together. */
static const double TOGETHER_SECONDS = 0.025;

/* A slow link may part the bytes of one key by this much. Esc itself takes this long to act. */
static const double ESCAPE_SECONDS = 0.15;

/* What can only be part of a sequence may wait longer for the rest, since it holds up no key. */
static const double SEQUENCE_SECONDS = 1;

/* If the end of a paste is lost, the keyboard comes back after this long. */
static const double PASTE_SECONDS = 2;

enum { DELETE_BYTE = 127, OPENING_LENGTH = 2 };
enum { LEFT_BUTTON = 0, WHEEL_UP_BUTTON = 64, WHEEL_DOWN_BUTTON = 65, FURTHEST_CLICK = 9999 };

/* In its older form, a click is a byte each for the button, the column and the row. */
static const char OLD_CLICK[] = "\033[M";
enum { OLD_CLICK_LENGTH = 6, OLD_CLICK_OFFSET = 32 };

/* In its newer form, a click is three numbers and an M. */
static const char NEW_CLICK[] = "\033[<";

/* What terminals send, whether or not their description admits it. */
/* clang-format off */
static const key_sequence_type USUAL_KEYS[] = {
    {"\033[A", INPUT_UP},    {"\033OA", INPUT_UP},
    {"\033[B", INPUT_DOWN},  {"\033OB", INPUT_DOWN},
    {"\033[C", INPUT_RIGHT}, {"\033OC", INPUT_RIGHT},
    {"\033[D", INPUT_LEFT},  {"\033OD", INPUT_LEFT},
    {"\033[H", INPUT_HOME},  {"\033OH", INPUT_HOME}, {"\033[1~", INPUT_HOME}, {"\033[7~", INPUT_HOME},
    {"\033[F", INPUT_END},   {"\033OF", INPUT_END},  {"\033[4~", INPUT_END},  {"\033[8~", INPUT_END},
    {"\033[11~", INPUT_F1},  {"\033OP", INPUT_F1},   {"\033[[A", INPUT_F1},
    {"\033[12~", INPUT_F2},  {"\033OQ", INPUT_F2},   {"\033[[B", INPUT_F2},
    {"\033[5~", INPUT_PAGE_UP},       {"\033[6~", INPUT_PAGE_DOWN},
    {"\033[3~", INPUT_DELETE},        {"\033[Z", INPUT_BACK_TAB},
    {"\033[200~", INPUT_PASTE_START}, {"\033[201~", INPUT_PASTE_END},
    /* Some newer terminals can spell Esc out, which leaves no doubt about it. */
    {"\033[27u", INPUT_ESCAPE},
    /* The keypad is asked for plain signs, but may send these all the same. */
    {"\033Op", '0'}, {"\033Oq", '1'}, {"\033Or", '2'}, {"\033Os", '3'}, {"\033Ot", '4'},
    {"\033Ou", '5'}, {"\033Ov", '6'}, {"\033Ow", '7'}, {"\033Ox", '8'}, {"\033Oy", '9'},
    {"\033Ok", '+'}, {"\033Om", '-'}, {"\033Oj", '*'}, {"\033Oo", '/'}, {"\033On", '.'},
    {"\033OX", '='}, {"\033OM", INPUT_ENTER},
    /* PuTTY has three signs of its own. Elsewhere they are rare keys that have no use here. */
    {"\033Ol", '+'}, {"\033OS", '-'}, {"\033OR", '*'},
};
/* clang-format on */

void decoder_teach(decoder_type *decoder, const char *sequence, int key) {
    assert(decoder->taught_count < DECODER_MOST_TAUGHT);
    decoder->taught[decoder->taught_count++] = (key_sequence_type){sequence, key};
}

static void add_event(decoder_type *decoder, event_type event) {
    if (event.key == INPUT_PASTE_START || event.key == INPUT_PASTE_END) {
        decoder->is_pasting = event.key == INPUT_PASTE_START;
    }
    event.is_pasted = decoder->is_pasting;
    if (event.key != INPUT_NONE) {
        assert(decoder->ready_count < DECODER_MOST_READY);
        decoder->ready[decoder->ready_count++] = event;
    }
}

static void add_key(decoder_type *decoder, int key) {
    add_event(decoder, (event_type){.key = key});
}

static int key_of_character(wchar_t character) {
    if (character == '\n') {
        return INPUT_ENTER;
    }
    if (character == '\b' || character == DELETE_BYTE) {
        return INPUT_BACKSPACE;
    }
    return character < INPUT_UP ? (int)character : INPUT_NONE;
}

static void add_to_character(decoder_type *decoder, char byte) {
    wchar_t character = 0;
    size_t result = mbrtowc(&character, &byte, 1, &decoder->character);
    if (result == (size_t)-1) {
        /* The bytes before were bad, but this one may start something good. */
        decoder->character = (mbstate_t){0};
        result = mbrtowc(&character, &byte, 1, &decoder->character);
    }
    if (result == (size_t)-1) {
        decoder->character = (mbstate_t){0};
    } else if (result == 1) {
        add_key(decoder, key_of_character(character));
    }
}

static bool starts_with(const decoder_type *decoder, const char *start) {
    return strncmp(decoder->sequence, start, strlen(start)) == 0;
}

/* The terminal counts columns and rows from 1. */
static event_type make_click(long button, long column, long row) {
    event_type event = {.x = (int)CLAMPED(column, 0, FURTHEST_CLICK) - 1,
                        .y = (int)CLAMPED(row, 0, FURTHEST_CLICK) - 1};
    if (button == LEFT_BUTTON) {
        event.key = INPUT_CLICK;
    } else if (button == WHEEL_UP_BUTTON) {
        event.key = INPUT_WHEEL_UP;
    } else if (button == WHEEL_DOWN_BUTTON) {
        event.key = INPUT_WHEEL_DOWN;
    }
    return event;
}

static event_type read_old_click(const decoder_type *decoder) {
    const unsigned char *bytes = (const unsigned char *)decoder->sequence + strlen(OLD_CLICK);
    return make_click(bytes[0] - OLD_CLICK_OFFSET, bytes[1] - OLD_CLICK_OFFSET,
                      bytes[2] - OLD_CLICK_OFFSET);
}

static event_type read_new_click(const decoder_type *decoder) {
    char *end = NULL;
    long button = strtol(decoder->sequence + strlen(NEW_CLICK), &end, 10);
    long column = *end == ';' ? strtol(end + 1, &end, 10) : 0;
    long row = *end == ';' ? strtol(end + 1, &end, 10) : 0;
    bool is_press = *end == 'M' && row > 0;
    return is_press ? make_click(button, column, row) : (event_type){.key = INPUT_NONE};
}

static int look_up(const decoder_type *decoder) {
    for (size_t i = 0; i < decoder->taught_count; i++) {
        if (strcmp(decoder->taught[i].sequence, decoder->sequence) == 0) {
            return decoder->taught[i].key;
        }
    }
    for (size_t i = 0; i < LENGTH_OF(USUAL_KEYS); i++) {
        if (strcmp(USUAL_KEYS[i].sequence, decoder->sequence) == 0) {
            return USUAL_KEYS[i].key;
        }
    }
    return INPUT_NONE;
}

static void forget_sequence(decoder_type *decoder) {
    decoder->length = 0;
    decoder->has_extra_escape = false;
}

/* Some terminals send Alt with an arrow as an extra Esc before the arrow. None does so for a click
 * or a paste, so before those it is the Esc key. */
static void finish_sequence(decoder_type *decoder) {
    event_type event = {.key = look_up(decoder)};
    bool is_key = false;
    if (starts_with(decoder, OLD_CLICK)) {
        event = read_old_click(decoder);
    } else if (starts_with(decoder, NEW_CLICK)) {
        event = read_new_click(decoder);
    } else {
        is_key = event.key != INPUT_PASTE_START && event.key != INPUT_PASTE_END;
    }
    if (!decoder->has_extra_escape) {
        add_event(decoder, event);
    } else if (!is_key) {
        add_key(decoder, INPUT_ESCAPE);
        add_event(decoder, event);
    }
    forget_sequence(decoder);
}

/* An Esc that has led to nothing was the Esc key. Anything longer is dropped. */
static void give_up_sequence(decoder_type *decoder) {
    if (decoder->length == 1) {
        if (decoder->has_extra_escape) {
            add_key(decoder, INPUT_ESCAPE);
        }
        add_key(decoder, INPUT_ESCAPE);
    }
    forget_sequence(decoder);
}

/* Too long a sequence loses its middle, and then matches nothing. */
static void add_to_sequence(decoder_type *decoder, char byte) {
    decoder->length = SMALLER(decoder->length + 1, DECODER_LONGEST_SEQUENCE);
    decoder->sequence[decoder->length - 1] = byte;
    decoder->sequence[decoder->length] = '\0';
}

static void begin_key(decoder_type *decoder, char byte) {
    if (byte == INPUT_ESCAPE) {
        add_to_sequence(decoder, byte);
    } else {
        add_to_character(decoder, byte);
    }
}

static void follow_escape(decoder_type *decoder, char byte, bool is_together) {
    if (byte == '[' || byte == 'O') {
        add_to_sequence(decoder, byte);
        return;
    }
    if (!is_together || decoder->is_pasting) {
        give_up_sequence(decoder);
        begin_key(decoder, byte);
        return;
    }
    if (decoder->has_extra_escape) {
        add_key(decoder, INPUT_ESCAPE);
    }
    decoder->has_extra_escape = byte == INPUT_ESCAPE;
    if (byte != INPUT_ESCAPE) {
        /* This is a key with Alt, unless the terminal has a sequence as short as this. */
        add_to_sequence(decoder, byte);
        finish_sequence(decoder);
    }
}

/* A sequence goes on through digits and punctuation, and ends at a letter or a ~. The Linux
 * console's function keys have a second [, and some of rxvt's keys end in $. */
static bool is_complete(const decoder_type *decoder) {
    char last = decoder->sequence[decoder->length - 1];
    if (starts_with(decoder, OLD_CLICK)) {
        return decoder->length == OLD_CLICK_LENGTH;
    }
    return (last >= '@' || last == '$') && strcmp(decoder->sequence, "\033[[") != 0;
}

static void follow_opening(decoder_type *decoder, char byte) {
    bool is_printable = byte >= ' ' && byte < DELETE_BYTE;
    if (!is_printable && !starts_with(decoder, OLD_CLICK)) {
        give_up_sequence(decoder);
        begin_key(decoder, byte);
        return;
    }
    add_to_sequence(decoder, byte);
    if (is_complete(decoder)) {
        finish_sequence(decoder);
    }
}

void decoder_add(decoder_type *decoder, char byte, double now) {
    double gap = decoder->has_been_silent ? now - decoder->last_byte_at : 0;
    decoder->last_byte_at = now;
    decoder->has_been_silent = false;
    if (gap >= PASTE_SECONDS) {
        decoder->is_pasting = false;
    }
    if (decoder->length == 0) {
        begin_key(decoder, byte);
    } else if (decoder->length == 1) {
        follow_escape(decoder, byte, gap < TOGETHER_SECONDS);
    } else {
        follow_opening(decoder, byte);
    }
}

double decoder_deadline(const decoder_type *decoder) {
    if (decoder->length == 0) {
        return INFINITY;
    }
    bool may_be_whole = decoder->length <= OPENING_LENGTH && !decoder->is_pasting;
    return decoder->last_byte_at + (may_be_whole ? ESCAPE_SECONDS : SEQUENCE_SECONDS);
}

void decoder_note_silence(decoder_type *decoder, double now) {
    decoder->has_been_silent = true;
    if (now >= decoder_deadline(decoder)) {
        give_up_sequence(decoder);
    }
}

bool decoder_take(decoder_type *decoder, event_type *event) {
    if (decoder->ready_count == 0) {
        return false;
    }
    *event = decoder->ready[0];
    decoder->ready_count--;
    memmove(decoder->ready, decoder->ready + 1, decoder->ready_count * sizeof *event);
    return true;
}
