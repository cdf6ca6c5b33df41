/* The trial run that a step is checked with. */
#pragma once

#include "boxcars/lessons/lesson.h"
#include "boxcars/support/progress.h"

/* Reads the step's `run`, starts it, and notes in the step what that shows about its dice. NULL on
 * failure, or if the progress is cancelled. */
run_type *step_trial_start(lesson_type *lesson, step_type *step, progress_type *progress,
                           problem_type *problem);
