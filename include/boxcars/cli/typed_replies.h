/* A run's typed replies, one on each line. A reply that cannot be stored is also put in `loss`, so
 * that a script which piped it in hears of that. */
#pragma once

#include "boxcars/engine/runs/run.h"

void typed_replies_take(run_type *run, problem_type *loss);

/* For a run that would take replies, but has nowhere to keep them: looks for any in the pipe. */
void typed_replies_refuse(const run_type *run, problem_type *loss);

/* Prints why a reply was not taken. */
void typed_replies_complain(const problem_type *problem, problem_type *loss);
