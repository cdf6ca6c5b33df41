/* The command line, checked and sorted out. */
#pragma once

#include "boxcars/commands/arguments.h"
#include "boxcars/commands/menu.h"
#include "boxcars/engine/runs/result.h"
#include "boxcars/engine/settings/built_in_rules.h"

typedef struct {
    const char *given[OPTION_KINDS];   /* NULL if not given; "" for one that takes no value */
    const experiment_type *experiment; /* NULL without one of their commands */
    answers_type answers;              /* the experiment's */
    answers_type general; /* the seed, generator and depth, which go with any command or none */
    bool is_lessons;
    const char *lesson; /* its name, number or file */
    unsigned copies;    /* of its worksheet */
    bool is_rules;
    const built_in_rules_type *rules; /* to print, for that command */
    viewing_type viewing;
    format_kind format;
    int threads;
} options_type;

/* Call options_free whatever they return. */
bool options_parse(int count, char **words, options_type *options, problem_type *problem);
bool options_take(argument_list_type arguments, options_type *options, problem_type *problem);
void options_free(options_type *options);

/* True if an experiment or a worksheet is to be printed, with no questions asked. */
bool options_are_for_printing(const options_type *options);
