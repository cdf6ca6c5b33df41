/* A line on standard error that says how far some long work has come. */
#pragma once

/* How often it is worth renewing. */
#define PROGRESS_LINE_SECONDS 0.25

/* It shows only on a terminal, once the work has gone on for a second. Empty text clears it. */
void progress_line_show(double started, const char *text);
