#include "boxcars/tui/input.h"

#include "boxcars/support/memory.h"
#include "boxcars/support/system.h"
#include "boxcars/tui/terminal.h"

#include <curses.h>
#include <limits.h>

/* What a terminal's description calls each key. */
static const struct {
    const char *capability;
    int key;
} DESCRIBED_KEYS[] = {
    {"kcuu1", INPUT_UP},     {"kcud1", INPUT_DOWN},    {"kcub1", INPUT_LEFT},
    {"kcuf1", INPUT_RIGHT},  {"khome", INPUT_HOME},    {"kend", INPUT_END},
    {"kpp", INPUT_PAGE_UP},  {"knp", INPUT_PAGE_DOWN}, {"kcbt", INPUT_BACK_TAB},
    {"kdch1", INPUT_DELETE}, {"kf1", INPUT_F1},        {"kf2", INPUT_F2},
    {"kent", INPUT_ENTER},
};

decoder_type input_make_decoder(void) {
    decoder_type decoder = {0};
    /* PuTTY's keypad sends for Num Lock and / what other terminals send for F1 and F2. */
    if (terminal_is_putty()) {
        decoder_teach(&decoder, "\033OP", INPUT_NONE);
        decoder_teach(&decoder, "\033OQ", '/');
    }
    for (size_t i = 0; i < LENGTH_OF(DESCRIBED_KEYS); i++) {
        const char *sequence = tigetstr(DESCRIBED_KEYS[i].capability);
        if (sequence != NULL) {
            decoder_teach(&decoder, sequence, DESCRIBED_KEYS[i].key);
        }
    }
    return decoder;
}

bool input_read(decoder_type *decoder, event_type *event) {
    while (!decoder_take(decoder, event)) {
        /* The time is taken first, so that a delay in this program cannot pass for a silence. */
        double now = system_seconds();
        int code = getch();
        if (code == ERR) {
            decoder_note_silence(decoder, now);
            return decoder_take(decoder, event);
        }
        /* Larger codes are curses' own news, such as a change of size. */
        if (code <= UCHAR_MAX) {
            decoder_add(decoder, (char)code, system_seconds());
        }
    }
    return true;
}
