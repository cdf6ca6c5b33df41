#include "boxcars/cli/progress_line.h"

#include "boxcars/support/system.h"

#include <stdio.h>
#include <unistd.h>

static const double PATIENCE_SECONDS = 1;

void progress_line_show(double started, const char *text) {
    if (system_seconds() - started > PATIENCE_SECONDS && isatty(STDERR_FILENO)) {
        fprintf(stderr, "\r%-60s%s", text, text[0] == '\0' ? "\r" : "");
    }
}
