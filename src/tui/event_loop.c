#include "boxcars/tui/event_loop.h"

#include "boxcars/support/foreground.h"
#include "boxcars/support/system.h"
#include "boxcars/tui/event_queue.h"
#include "boxcars/tui/terminal.h"
#include "boxcars/tui/worker.h"

#include <math.h>
#include <string.h>

/* A turn is late once it has kept a key waiting this long, or with no key has taken this long. */
static const double KEY_PATIENCE_SECONDS = 0.07;
static const double IDLE_PATIENCE_SECONDS = 0.6;
static const double CATCHING_UP_SECONDS = 3600; /* the picture itself says what is going on */
static const double NOTICE_SECONDS = 0.1;

/* A flood of input must not hold up signals or the picture for longer than this. */
static const double READING_SECONDS = 0.01;

typedef struct {
    void (*take_turn)(void *owner, turn_type *turn);
    void *owner;
    turn_type turn;
    worker_type worker;
    input_type input;
    bool has_unread; /* input is left, perhaps inside curses, where waiting cannot see it */
    double late_at;
    double awaited_since;
} event_loop_type;

static void work_a_turn(void *argument) {
    event_loop_type *loop = argument;
    foreground_claim();
    loop->take_turn(loop->owner, &loop->turn);
}

/* A q that was typed ahead, or may be part of a word, must let a save finish. */
static void read_keys(event_loop_type *loop, bool has_seen_notice) {
    double deadline = system_seconds() + READING_SECONDS;
    event_type event;
    loop->has_unread = true;
    while (!event_queue_is_full() && system_seconds() < deadline) {
        if (!input_read(&loop->input, &event)) {
            loop->has_unread = false;
            return;
        }
        int key = event.is_pasted ? 0 : event.key;
        bool is_quit = key == 'q' && has_seen_notice && event_queue_is_empty();
        event_queue_add(event, key == INPUT_ESCAPE || is_quit);
        if (key == 'q') {
            return; /* what follows may be meant for the shell */
        }
    }
}

static void show_notice(void) {
    foreground_type work = foreground_state();
    phrase_type doing = work.name != NULL ? text_phrase("%s... %d%%", work.name, work.percent)
                                          : text_phrase("Working...");
    display_notice(work.is_stopping ? "Stopping..." : doing.text, "Esc stops it, Ctrl-C quits");
}

/* This function and the next three return false once the program must end. */
static bool wait_in_good_time(event_loop_type *loop) {
    while (worker_is_busy(&loop->worker)) {
        double left = loop->late_at - system_seconds();
        if (left <= 0) {
            break;
        }
        wake_kind wake = terminal_wait(left, !loop->turn.is_awaited);
        if (wake == WAKE_TO_END) {
            return false;
        }
        if (wake == WAKE_FOR_KEYS) {
            loop->turn.is_awaited = true;
            loop->awaited_since = system_seconds();
            loop->late_at = fmin(loop->late_at, loop->awaited_since + KEY_PATIENCE_SECONDS);
        }
    }
    return true;
}

static bool stand_in_while_late(event_loop_type *loop) {
    bool has_notice = false;
    while (worker_is_busy(&loop->worker)) {
        read_keys(loop, has_notice);
        if (!event_queue_is_empty()) {
            loop->turn.is_awaited = true;
            loop->awaited_since = system_seconds();
        }
        event_queue_press();
        show_notice();
        has_notice = true;
        bool has_room = !event_queue_is_full();
        if (terminal_wait(loop->has_unread && has_room ? 0 : NOTICE_SECONDS, has_room) ==
            WAKE_TO_END) {
            return false;
        }
    }
    return true;
}

static bool give_turn(event_loop_type *loop) {
    turn_type *turn = &loop->turn;
    bool has_keys = turn->is_awaited || !event_queue_is_empty();
    bool is_catching_up = turn->has_gaps && !has_keys;
    double patience = is_catching_up ? CATCHING_UP_SECONDS : IDLE_PATIENCE_SECONDS;
    double start = turn->is_awaited ? loop->awaited_since : system_seconds();
    loop->late_at = start + (has_keys ? KEY_PATIENCE_SECONDS : patience);
    *turn = (turn_type){display_size(), has_keys, .is_catching_up = is_catching_up};
    worker_begin(&loop->worker);
    if (!wait_in_good_time(loop) || !stand_in_while_late(loop) || turn->is_last) {
        return false;
    }
    if (turn->wants_repaint) {
        terminal_repaint();
    }
    if (turn->picture != NULL) {
        display_show(turn->picture);
    }
    return true;
}

static bool wait_for_next_turn(event_loop_type *loop) {
    const turn_type *turn = &loop->turn;
    area_type size = display_size();
    bool is_due = loop->has_unread || !event_queue_is_empty() || turn->is_awaited ||
                  turn->has_gaps || size.width != turn->size.width ||
                  size.height != turn->size.height;
    wake_kind wake = WAKE_FOR_WORKER;
    /* The worker's own call may come after the loop has seen that it is done. */
    while (wake == WAKE_FOR_WORKER) {
        wake = terminal_wait(is_due ? 0 : turn->sleep, true);
    }
    if (wake != WAKE_TO_END) {
        read_keys(loop, false);
    }
    return wake != WAKE_TO_END;
}

bool event_loop_run(void (*take_turn)(void *owner, turn_type *turn), void *owner,
                    problem_type *problem) {
    event_loop_type loop = {take_turn, .owner = owner};
    input_init(&loop.input);
    int error = worker_start(&loop.worker, work_a_turn, &loop, terminal_wake);
    bool goes_on = error == 0;
    while (goes_on) {
        goes_on = give_turn(&loop) && wait_for_next_turn(&loop);
    }
    /* The user gets the terminal back at once, but the worker may be in the middle of a file. */
    event_queue_close();
    loop.turn.is_awaited = true;
    terminal_close();
    if (error != 0) {
        return problem_file(problem, "use", "the terminal", strerror(error));
    }
    worker_end(&loop.worker);
    return true;
}
