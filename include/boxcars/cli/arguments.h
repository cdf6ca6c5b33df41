/* Splits the command line into options and bare words, before the command is known. */
#pragma once

#include "boxcars/experiments/experiments.h"

typedef enum {
    OPTION_VIEW,
    OPTION_FORMAT,
    OPTION_OUTPUT,
    OPTION_RULES,
    OPTION_FRACTIONS,
    OPTION_THREADS,
    OPTION_INTERACTIVE,
    OPTION_PLAIN,
    OPTION_NAME,
    OPTION_THEME,
    OPTION_ASCII,
    OPTION_HIDE_ODDS,
    OPTION_NO_MOTION,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_KINDS,
} option_kind;

/* Those that belong to no experiment. They have no parsers: options.c reads them. */
extern const setting_type general_options[OPTION_KINDS];

typedef struct {
    const char *name;  /* NULL for a bare word */
    const char *value; /* NULL for an option that takes none */
} argument_type;

/* `arguments` needs room for one for each character in `words`, since "-ih" is two. */
bool arguments_split(int count, char **words, argument_type *arguments, size_t *argument_count,
                     problem_type *problem);
