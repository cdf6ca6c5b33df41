/* Turns the bytes that a terminal sends into keys and clicks. It is told the time, and never waits.
 *
 * The Esc key sends one byte, and the same byte starts three other things. What follows it, and how
 * soon, tells them apart:
 *
 *   [ or O, even after a short gap    a sequence: an arrow, a function key, a click or a paste
 *   any other key, with no gap        that key with Alt or Option, which does nothing
 *   any other key, after a gap        Esc, and then that key
 *   nothing for a while               Esc
 *
 * Curses can decode keys too, but it takes Alt for Esc, and it has the keypad send sequences. */
#pragma once

#include "boxcars/tui/event.h"

#include <wchar.h>

enum { DECODER_LONGEST_SEQUENCE = 48, DECODER_MOST_TAUGHT = 16, DECODER_MOST_READY = 4 };

typedef struct {
    const char *sequence;
    int key;
} key_sequence_type;

/* Starts zeroed. */
typedef struct {
    key_sequence_type taught[DECODER_MOST_TAUGHT];
    size_t taught_count;
    char sequence[DECODER_LONGEST_SEQUENCE + 1]; /* the one that is arriving, from its Esc on */
    size_t length;
    bool has_extra_escape; /* one came just before the sequence, and may stand for Alt */
    mbstate_t character;   /* the one that is arriving */
    double last_byte_at;
    bool has_been_silent; /* since the last byte */
    bool is_pasting;
    event_type ready[DECODER_MOST_READY];
    size_t ready_count;
} decoder_type;

/* Adds a sequence of this terminal's own, which must last as long as the decoder. Those that are
 * taught first are tried first, and the usual ones last. */
void decoder_teach(decoder_type *decoder, const char *sequence, int key);

/* Gives it the next byte. Every event that is ready must have been taken. */
void decoder_add(decoder_type *decoder, char byte, double now);

/* Tells it that no byte is waiting. */
void decoder_note_silence(decoder_type *decoder, double now);

/* When a silence will have lasted long enough to settle what has arrived; or INFINITY. */
double decoder_deadline(const decoder_type *decoder);

/* Takes the next event, or returns false if none is ready. */
bool decoder_take(decoder_type *decoder, event_type *event);
