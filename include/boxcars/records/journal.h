/* The file that typed rolls are kept in: comments, and one total on each line. docs/files.md
 * specifies it. A roll is on the disk before journal_append returns. */
#ifndef BOXCARS_RECORDS_JOURNAL_H
#define BOXCARS_RECORDS_JOURNAL_H

#include "boxcars/core/expression.h"
#include "boxcars/support/problem.h"

typedef enum {
    JOURNAL_CLOSED, /* the file is in another layout, or cannot be changed: it can only be read */
    JOURNAL_EMPTY,  /* waiting for journal_begin */
    JOURNAL_OPEN,
} journal_kind;

/* Zeroed, it is closed. */
typedef struct {
    journal_kind state;
    int descriptor;
    const char *path;
    bool uses_returns; /* lines end in CR LF, as on Windows */
    bool is_new;       /* we made the file */
} journal_type;

/* Opens or creates the file, and locks it against a second Boxcars. */
bool journal_open(journal_type *journal, const char *path, problem_type *problem);

/* Writes the first lines of an empty file. */
bool journal_begin(journal_type *journal, const expression_type *expression, problem_type *problem);

/* On failure the file is as it was. */
bool journal_append(journal_type *journal, int64_t total, problem_type *problem);

/* Removes the last line if it is a roll, and says what that was. */
bool journal_undo(journal_type *journal, int64_t *total, problem_type *problem);

void journal_close(journal_type *journal);

#endif
