/* A lesson, line by line. It stops for the class only at a terminal, and so reads nothing that a
 * script meant for something else. */
#pragma once

#include "boxcars/commands/options.h"
#include "boxcars/lessons/catalogue.h"

/* Checks a lesson that has been read, and shows progress if that takes long. */
bool teach_open(lesson_type *lesson, problem_type *problem);

bool teach_lesson(const options_type *options, const lesson_type *lesson, problem_type *problem);

/* Lists the lessons or the games, and teaches the one that is chosen. */
void teach_choose(const options_type *options, catalogue_kind kind);
