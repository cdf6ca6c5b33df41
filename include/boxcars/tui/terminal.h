/* Takes over the terminal and, whatever happens, gives it back. */
#pragma once

#include "boxcars/support/problem.h"

/* False for a pipe, a file, or a terminal that cannot be steered; then it may say why. */
bool terminal_identify(void);

/* False for terminals that are known to lack block and box characters. */
bool terminal_has_blocks(void);

/* True if the terminal calls itself PuTTY. */
bool terminal_is_putty(void);

bool terminal_open(problem_type *problem);
void terminal_close(void);

/* If a signal ended the wait, this raises it again and does not return. */
void terminal_pass_on_signal(void);

typedef enum {
    WAKE_TO_DRAW, /* the time is up, or the window has changed */
    WAKE_FOR_KEYS,
    WAKE_FOR_WORKER,
    WAKE_TO_END,
} wake_kind;

/* Sleeps for at most so long, or with negative seconds for ever. Deals with resizing and Ctrl-Z. */
wake_kind terminal_wait(double seconds, bool wants_keys);

/* Ends the sleep in terminal_wait. Any thread may call it. */
void terminal_wake(void);

/* Makes the next frame repaint every cell. */
void terminal_repaint(void);
