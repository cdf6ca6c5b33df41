/* Splits the command line into options and bare words, before the command is known. */
#pragma once

#include "boxcars/experiments/experiments.h"

typedef enum {
    OPTION_VIEW,
    OPTION_FORMAT,
    OPTION_OUTPUT,
    OPTION_TITLE,
    OPTION_RULES,
    OPTION_NUMBERS,
    OPTION_FRACTIONS,
    OPTION_THREADS,
    OPTION_INTERACTIVE,
    OPTION_PLAIN,
    OPTION_NAME,
    OPTION_THEME,
    OPTION_ASCII,
    OPTION_HIDE_ODDS,
    OPTION_SECRET,
    OPTION_NO_MOTION,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_SOURCE, /* this and those after it are for lessons alone */
    OPTION_ANSWERS,
    OPTION_COPIES,
    OPTION_KINDS,
} option_kind;

/* The options that belong to no experiment. They have no parsers: options.c reads them. */
extern const setting_type general_options[OPTION_KINDS];

typedef struct {
    const char *name;  /* NULL for a bare word */
    const char *value; /* NULL for an option that takes none */
} argument_type;

typedef struct {
    argument_type *items;
    size_t count;
} argument_list_type;

/* The first word is the program's name, and NULL follows the last. The list borrows from them. */
bool arguments_split(int count, char **words, argument_list_type *arguments, arena_type *memory,
                     problem_type *problem);
