#include "boxcars/support/thread.h"

#include <math.h>
#include <signal.h>

/* A main thread's usual stack. Left to themselves, musl and macOS give a thread far less. */
enum { STACK_BYTES = 8 * 1024 * 1024 };

int thread_start(pthread_t *thread, void *(*work)(void *), void *argument) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    int error = pthread_create(thread, &attributes, work, argument);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return error;
}

struct timespec thread_deadline(double seconds) {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    double later = (double)until.tv_nsec / 1e9 + seconds;
    until.tv_sec += (time_t)later;
    until.tv_nsec = (long)(fmod(later, 1) * 1e9);
    return until;
}
