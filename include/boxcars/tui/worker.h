/* A thread that does one job each time it is told to. While it is not busy, whatever the job uses
 * is the teller's to touch. */
#pragma once

#include <pthread.h>
#include <stdbool.h>

typedef struct {
    void (*job)(void *argument);
    void *argument;
    void (*call_back)(void);
    pthread_t thread;
    pthread_mutex_t lock; /* guards the two flags */
    pthread_cond_t has_orders;
    bool is_busy;
    bool is_dismissed;
} worker_type;

/* The worker calls back after each job. Returns 0, or an error number. */
int worker_start(worker_type *worker, void (*job)(void *), void *argument, void (*call_back)(void));

void worker_begin(worker_type *worker);
bool worker_is_busy(worker_type *worker);

/* Waits for any job in hand, and ends the thread. */
void worker_end(worker_type *worker);
