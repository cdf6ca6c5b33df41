/* The command line, checked and sorted out. */
#pragma once

#include "boxcars/commands/arguments.h"
#include "boxcars/commands/menu.h"
#include "boxcars/engine/runs/result.h"
#include "boxcars/engine/settings/built_in_rules.h"

typedef struct {
    const char *given[OPTION_KINDS];   /* NULL if not given; "" for one that takes no value */
    const experiment_type *experiment; /* NULL unless the command names an experiment */
    answers_type answers;              /* for the experiment's own settings */
    answers_type general; /* the seed, generator and depth, which go with any command or none */
    bool is_lessons;      /* the command is `lessons` */
    const char *lesson;   /* the name, number or file of a lesson, or NULL */
    unsigned copies;      /* how many worksheets to print */
    bool is_rules;        /* the command is `rules` */
    const built_in_rules_type *rules; /* the rules that `rules` is to print, or NULL */
    viewing_type viewing;
    format_kind format;
    int threads;
} options_type;

/* Call options_free after options_parse or options_take, whether or not it succeeds. */
bool options_parse(int count, char **words, options_type *options, problem_type *problem);
bool options_take(argument_list_type arguments, options_type *options, problem_type *problem);
void options_free(options_type *options);

/* True if an experiment or a worksheet is to be printed, with no questions asked. */
bool options_are_for_printing(const options_type *options);
