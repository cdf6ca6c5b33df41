/* Keys and clicks on their way from the event loop to its worker. Either thread may call these. */
#pragma once

#include "boxcars/tui/input.h"

bool event_queue_is_empty(void);

/* The queue has room for a paste of a million characters. */
bool event_queue_is_full(void);

/* An event that `stops_work` may cut short whatever is holding it up. */
void event_queue_add(event_type event, bool stops_work);

/* If an event that stops work is waiting, this asks the work in the foreground to stop. */
void event_queue_press(void);

/* Asks the work in the foreground to stop, and from now on gives the worker nothing. */
void event_queue_close(void);

/* Takes the next event, or returns false if there is none. An Esc that has stopped some work is
 * used up, and is never taken. */
bool event_queue_take(event_type *event);
