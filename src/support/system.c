/* POSIX counts every processor in the machine; only the GNU call knows which are ours. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include "boxcars/support/system.h"

#include <sched.h>
#include <stdbool.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

double system_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

uint64_t system_entropy(void) {
    uint64_t entropy = 0;
    bool has_failed = getentropy(&entropy, sizeof entropy) != 0;
    return has_failed ? (uint64_t)(system_seconds() * 1e9) ^ (uint64_t)getpid() : entropy;
}

int system_processors(void) {
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return CPU_COUNT(&allowed);
    }
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (int)online : 1;
}
