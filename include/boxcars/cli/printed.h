/* Runs an experiment to its end and prints the report. */
#ifndef BOXCARS_CLI_PRINTED_H
#define BOXCARS_CLI_PRINTED_H

#include "boxcars/cli/options.h"

bool printed_main(const options_type *options, problem_type *problem);

/* Starts a run and takes it to its end. After a second, progress shows on a terminal. */
run_type *printed_run(const experiment_type *experiment, const answers_type *answers,
                      conditions_type conditions, problem_type *problem);
bool printed_finish(run_type *run, problem_type *problem);

/* The terminal's width if standard output is one. */
paper_type printed_paper(void);

/* The message and, for dice, the place. */
void printed_problem(FILE *stream, const char *prefix, const problem_type *problem);

#endif
