/* The work that the user is waiting on, such as a save. It says how far it has come, and from any
 * depth it can ask whether to stop. On any other thread the answer is no: a background task has a
 * progress_type of its own. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

/* Names the work until the next call, which may give NULL. The name must be a literal. */
void foreground_name(const char *name);
void foreground_advance(size_t done, size_t all);

/* True if the user has asked the work to stop. It must then do so, since the key that asked for it
 * is used up. */
bool foreground_must_stop(void);

/* Work that a picture can do without for now, such as a verdict, calls this in place of
 * foreground_must_stop. It is told to stop when the picture is due, and is then tried again for the
 * next one. */
bool foreground_must_give_way(void);

/* The functions below are for the front end. This one marks the calling thread as the one that does
 * the work. A picture is begun and ended on that thread too. */
void foreground_claim(void);

/* Begins a picture, which is due at the time given, or as soon as the flag is set. */
void foreground_begin_picture(double due, const atomic_bool *is_wanted);

/* Ends the picture. Returns true if some work gave way to it. */
bool foreground_end_picture(void);

typedef struct {
    const char *name; /* the name of the work, or NULL */
    int percent;
    bool is_stopping;
} foreground_type;

foreground_type foreground_state(void);
void foreground_ask_to_stop(void);

/* Withdraws a request to stop. Returns true if some work stopped because of it. */
bool foreground_carry_on(void);
