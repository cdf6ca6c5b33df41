/* Starts a thread that can do whatever the main one can, except take signals. */
#pragma once

#include <pthread.h>
#include <time.h>

/* Returns 0, or an error number. */
int thread_start(pthread_t *thread, void *(*work)(void *), void *argument);

/* The time that is so many seconds from now, for pthread_cond_timedwait. */
struct timespec thread_deadline(double seconds);
