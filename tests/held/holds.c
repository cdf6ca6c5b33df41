/* Lets a test hold work back, so that it never needs the work to be slow.
 *
 * This file is linked only into build/held/boxcars. That is the program as usual, except that the
 * functions below stand in front of the real ones, which tools/tests.mk renames to real_NAME.
 * A hold is a file in the test's folder. See console_hold. */
#include "boxcars/core/odds/distribution.h"
#include "boxcars/support/foreground.h"
#include "boxcars/support/system.h"

#include <poll.h>
#include <stdatomic.h>
#include <unistd.h>

enum { GLANCE_MILLISECONDS = 2, SLOW_DRIVE_MILLISECONDS = 100 };

__typeof__(distribution_calculate) real_distribution_calculate;
__typeof__(foreground_must_stop) real_foreground_must_stop;
__typeof__(foreground_must_give_way) real_foreground_must_give_way;
__typeof__(system_reach_drive) real_system_reach_drive;
__typeof__(system_seconds) real_system_seconds;

static bool is_held(const char *hold) {
    return access(hold, F_OK) == 0;
}

static void pause_for(int milliseconds) {
    poll(NULL, 0, milliseconds);
}

bool distribution_calculate(distribution_type *distribution, const expression_type *expression,
                            progress_type *progress, problem_type *problem) {
    while (is_held("hold-odds")) {
        pause_for(GLANCE_MILLISECONDS);
    }
    return real_distribution_calculate(distribution, expression, progress, problem);
}

/* Work that asks whether to stop gets no answer until that is yes, or the test lets it go on. */
static bool answer_after_hold(const char *hold, bool (*must_stop)(void)) {
    while (!must_stop()) {
        if (!is_held(hold)) {
            return false;
        }
        pause_for(GLANCE_MILLISECONDS);
    }
    return true;
}

bool foreground_must_stop(void) {
    return answer_after_hold("hold-work", real_foreground_must_stop);
}

bool foreground_must_give_way(void) {
    return answer_after_hold("hold-verdict", real_foreground_must_give_way);
}

bool system_reach_drive(int descriptor) {
    while (is_held("hold-draft")) {
        pause_for(GLANCE_MILLISECONDS);
    }
    if (is_held("hold-drive")) {
        pause_for(SLOW_DRIVE_MILLISECONDS);
    }
    return real_system_reach_drive(descriptor);
}

/* A held clock goes on showing the time that it last showed. */
double system_seconds(void) {
    static _Atomic double shown;
    if (!is_held("hold-clock")) {
        shown = real_system_seconds();
    }
    return shown;
}
