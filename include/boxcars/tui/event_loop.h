/* The main thread. It takes keys and signals, and shows finished pictures. It cannot see the dice,
 * so nothing that it does grows with them.
 *
 * Everything else is done by one worker thread, a turn at a time. If a turn keeps a key waiting,
 * the loop answers in its place: it says what is going on, and lets Esc stop it. */
#pragma once

#include "boxcars/support/problem.h"
#include "boxcars/tui/display.h"

#include <stdatomic.h>

#define EVENT_LOOP_FOR_EVER (-1.0)

typedef struct {
    area_type size;         /* the size of the window */
    bool has_keys;          /* there are keys to take from event_queue.h */
    bool is_catching_up;    /* no key has come since a picture with gaps */
    atomic_bool is_awaited; /* more keys have come, so the turn should end soon */
    /* The worker fills in the members below. */
    const picture_type *picture; /* NULL leaves the last one on show */
    bool has_gaps;               /* the picture did without some slow work */
    bool wants_repaint;
    double sleep; /* seconds until the next turn, unless a key comes first */
    bool is_last;
} turn_type;

/* Gives `owner` turns on the open terminal, until its last turn or a signal, and then closes the
 * terminal. */
bool event_loop_run(void (*take_turn)(void *owner, turn_type *turn), void *owner,
                    problem_type *problem);
