/* POSIX counts every processor in the machine; only the GNU call knows which are ours. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include "boxcars/support/processors.h"

#include <sched.h>
#include <unistd.h>

int processors_available(void) {
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return CPU_COUNT(&allowed);
    }
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (int)online : 1;
}
