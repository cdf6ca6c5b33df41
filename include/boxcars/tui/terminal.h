/* Takes over the terminal and, whatever happens, gives it back. */
#pragma once

#include "boxcars/support/problem.h"

#define TERMINAL_FOR_EVER (-1.0)

/* False for a pipe, a file, or a terminal that cannot move its cursor. */
bool terminal_is_capable(void);

/* False for terminals that are known to lack block and box characters. */
bool terminal_has_blocks(void);

bool terminal_open(problem_type *problem);

/* If a signal ended the wait, this raises it again and does not return. */
void terminal_close(void);

/* Sleeps until there is a key, the screen needs drawing, or the time is up. Deals with resizing and
 * Ctrl-Z itself. False once the program must end. */
bool terminal_wait(double seconds);

/* Makes the next frame repaint every cell. */
void terminal_repaint(void);
