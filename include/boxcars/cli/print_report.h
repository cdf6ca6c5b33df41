/* Runs an experiment to its end and prints the report. */
#pragma once

#include "boxcars/commands/options.h"

bool print_report(const options_type *options, problem_type *problem);

/* Starts a run and takes it to its end. After a second, progress shows on a terminal. */
run_type *print_report_run(const experiment_type *experiment, const answers_type *answers,
                           conditions_type conditions, const view_type *view,
                           problem_type *problem);
bool print_report_finish(run_type *run, problem_type *problem);

/* The report so far, as a part of a dialogue. */
void print_report_show(const run_type *run, viewing_type viewing);

/* The terminal's width if standard output is one. */
page_type print_report_page(void);
