/* A step's `run`: a Boxcars command, read as the command line is. Lessons get passed around, so no
 * shell sees it, and it can only choose an experiment, its settings and its view. */
#pragma once

#include "boxcars/lessons/lesson.h"

/* Fills in the step's experiment, answers and viewing. */
bool step_command_read(lesson_type *lesson, step_type *step, problem_type *problem);
