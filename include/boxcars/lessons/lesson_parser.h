/* Sorts the lines of a lesson's source into its entries and steps. */
#pragma once

#include "boxcars/lessons/lesson.h"

/* In the order of lesson_key_kind, ended by NULL. */
extern const char *const lesson_keys[];

bool lesson_parser_read(lesson_type *lesson, problem_type *problem);

/* Copies a text with one space for each run of spaces, and none at the ends. */
char *lesson_parser_squeeze(const char *text, arena_type *memory);
