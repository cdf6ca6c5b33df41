/* Works out what each entry means, and starts each step's run once, so that no mistake in a file
 * waits until a class is watching. */
#pragma once

#include "boxcars/lessons/lesson.h"

bool lesson_check(lesson_type *lesson, problem_type *problem);
