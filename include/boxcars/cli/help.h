/* --help and the list of lessons, made from the tables that define them. */
#pragma once

#include "boxcars/engine/runs/experiment.h"

void help_print_program(const answers_type *general);
void help_print_experiment(const experiment_type *experiment, const answers_type *answers);
void help_print_lessons(void);
void help_print_rules(void);
