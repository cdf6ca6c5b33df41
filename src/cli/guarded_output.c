#include "boxcars/cli/guarded_output.h"

#include "boxcars/roll_files/keeping/write_guard.h"
#include "boxcars/support/memory.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

/* A copy of its name, which outlasts the output's own. */
static char *volatile draft_in_progress;

static void remove_draft_and_die(int signal_number) {
    if (draft_in_progress != NULL) {
        unlink(draft_in_progress);
    }
    raise(signal_number);
}

bool guarded_output_open(output_type *output, const char *path, problem_type *problem) {
    static const int fatal[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};
    if (!write_guard_open(output, path, problem)) {
        return false;
    }
    draft_in_progress = output->draft != NULL ? memory_copy_text(output->draft) : NULL;
    for (size_t i = 0; i < LENGTH_OF(fatal); i++) {
        struct sigaction action = {.sa_handler = remove_draft_and_die,
                                   .sa_flags = (int)SA_RESETHAND};
        struct sigaction before;
        if (sigaction(fatal[i], NULL, &before) == 0 && before.sa_handler == SIG_DFL) {
            sigaction(fatal[i], &action, NULL);
        }
    }
    return true;
}

bool guarded_output_end(output_type *output, bool is_whole, problem_type *problem) {
    bool is_written = is_whole && output_close(output, problem);
    output_abandon(output);
    char *draft = draft_in_progress;
    draft_in_progress = NULL;
    free(draft);
    return is_written;
}
