/* What a step's class votes on or guesses, and whether its answer fits that. The run is the one
 * that the step is being checked with, or NULL if it has none. */
#pragma once

#include "boxcars/lessons/lesson.h"

/* Reads the step's `predict`. */
bool step_vote_read(lesson_type *lesson, step_type *step, const run_type *run,
                    problem_type *problem);

/* An answer that some rolls change is a matter of luck. Any other has to be one of the choices, and
 * an answer to guesses has to be a number. This makes some of the run's rolls. */
bool step_vote_check_answer(const lesson_type *lesson, step_type *step, run_type *run,
                            problem_type *problem);
