/* Works out what each entry means, and starts each step's run once, so that no mistake in a file
 * waits until a class is watching. */
#pragma once

#include "boxcars/lessons/lesson.h"
#include "boxcars/support/progress.h"

/* The progress may be NULL. It fails if that is cancelled. */
bool lesson_check(lesson_type *lesson, progress_type *progress, problem_type *problem);
