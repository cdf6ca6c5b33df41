/* Writes a file whole or not at all: into a draft beside it, which then takes its name. */
#pragma once

#include "boxcars/support/problem.h"

#include <stdio.h>

typedef struct {
    FILE *stream;
    const char *name; /* as the user gave it */
    char *path;       /* the name, with links followed */
    char *draft;      /* NULL for a device or pipe, which is written directly */
    /* If this is set, it has the last word just before the draft takes the name. */
    bool (*may_replace)(const char *name, problem_type *problem);
} output_type;

/* A NULL path means standard output. A link is followed, and a file that is replaced keeps its
 * owner, group and mode where it may. A named pipe makes this wait until it has a reader. */
bool output_open(output_type *output, const char *path, problem_type *problem);

/* Finishes the file. On failure, whatever had that name before is untouched. */
bool output_close(output_type *output, problem_type *problem);

/* Gives up, leaving nothing behind. */
void output_abandon(output_type *output);

/* True if both paths lead to one existing file. */
bool output_is_same_file(const char *path, const char *other);
