/* Loops. One that repeats so many times is gone through pass by pass. Any other is a Markov chain,
 * whose states are those that a pass can start in. `run` is states_run, for the lines inside. */
#pragma once

#include "boxcars/core/odds/markov.h"
#include "boxcars/core/odds/rules/states.h"

/* Replaces the states with those after the loop. */
void loops_run(calculation_type *calculation, size_t rule, cases_type *states,
               states_function *run);

/* Fills a zeroed chain, in which each step is one pass of an outermost loop. A state's `stop` is
 * the chance that there are no more passes, and that the go is then kept. */
void loops_count_passes(calculation_type *calculation, size_t rule, cases_type *states,
                        states_function *run, markov_type *chain);
