/* Lesson files carry no version, and every one that Boxcars 1.0 opened must still open. That
 * version chose some views differently, so these find the view that a step written for it meant. */
#pragma once

#include "boxcars/lessons/lesson.h"

/* For a step that names a view which its run lacks. False if 1.0 refused the step too. */
bool lesson_migration_mend_view(lesson_type *lesson, step_type *step, const run_type *run);

/* For a step whose facts or rows are not in its view. False if 1.0 used no other view. */
bool lesson_migration_other_view(step_type *step, const run_type *run);
