/* The file that typed rolls are kept in: comments, and one total on each line. docs/files.md
 * specifies it. A roll is on the disk before rolls_log_append returns. */
#pragma once

#include "boxcars/core/notation/expression.h"
#include "boxcars/support/problem.h"

typedef enum {
    ROLLS_LOG_CLOSED, /* the file is in another layout, or cannot be changed: it can only be read */
    ROLLS_LOG_EMPTY,  /* waiting for rolls_log_begin */
    ROLLS_LOG_OPEN,
} rolls_log_kind;

/* Zeroed, it is closed. */
typedef struct {
    rolls_log_kind state;
    int descriptor;
    const char *path;
    bool uses_returns; /* lines end in CR LF, as on Windows */
    bool is_new;       /* we made the file */
} rolls_log_type;

/* Opens or creates the file, and locks it against a second Boxcars. */
bool rolls_log_open(rolls_log_type *log, const char *path, problem_type *problem);

/* Writes the first lines of an empty file. */
bool rolls_log_begin(rolls_log_type *log, const expression_type *expression, problem_type *problem);

/* On failure the file is as it was. */
bool rolls_log_append(rolls_log_type *log, int64_t total, problem_type *problem);

/* Removes the last line if it is a roll, and says what that was. */
bool rolls_log_undo(rolls_log_type *log, int64_t *total, problem_type *problem);

void rolls_log_close(rolls_log_type *log);
