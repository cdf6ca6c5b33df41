/* --help and the list of lessons, made from the tables that define them. */
#ifndef BOXCARS_CLI_HELP_H
#define BOXCARS_CLI_HELP_H

#include "boxcars/engine/experiment.h"

void help_print_program(void);
void help_print_experiment(const experiment_type *experiment);
void help_print_lessons(void);

#endif
