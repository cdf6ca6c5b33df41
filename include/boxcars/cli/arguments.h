/* Splits the command line into options and bare words, before the command is known. */
#pragma once

#include "boxcars/support/problem.h"

typedef struct {
    const char *name;  /* NULL for a bare word */
    const char *value; /* NULL for an option that takes none */
} argument_type;

/* `arguments` needs room for one for each character in `words`, since "-ih" is two. */
bool arguments_split(int count, char **words, argument_type *arguments, size_t *argument_count,
                     problem_type *problem);
