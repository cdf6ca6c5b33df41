#include "boxcars/support/system.h"

#include <fcntl.h>
#include <sched.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

static double seconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double system_seconds(void) {
    return seconds_on(CLOCK_MONOTONIC);
}

double system_thread_seconds(void) {
    return seconds_on(CLOCK_THREAD_CPUTIME_ID);
}

uint64_t system_entropy(void) {
    uint64_t entropy = 0;
    if (getentropy(&entropy, sizeof entropy) != 0) {
        return (uint64_t)(system_seconds() * 1e9) ^ (uint64_t)getpid();
    }
    return entropy;
}

int system_processors(void) {
#ifdef CPU_COUNT
    /* sysconf counts every processor in the machine; only Linux can say which are ours. */
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return CPU_COUNT(&allowed);
    }
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (int)online : 1;
}

bool system_reach_drive(int descriptor) {
#ifdef F_FULLFSYNC
    /* On macOS fsync stops at the drive's cache, but it is all that a network folder offers. */
    if (fcntl(descriptor, F_FULLFSYNC) == 0) {
        return true;
    }
#endif
    return fsync(descriptor) == 0;
}
