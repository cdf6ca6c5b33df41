/* Prints a lesson's file, its worksheet or its key. */
#pragma once

#include "boxcars/commands/options.h"
#include "boxcars/lessons/lesson.h"

bool print_lesson(const options_type *options, const lesson_type *lesson, problem_type *problem);
