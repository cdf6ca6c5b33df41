/* Where lessons come from: the files in lessons/, which are compiled in, or a teacher's own. */
#pragma once

#include "boxcars/lessons/lesson.h"

typedef struct {
    const char *name;
    const char *text;
} built_in_lesson_type;

/* The Makefile writes this list, and ends it with an entry that has no name. */
extern const built_in_lesson_type built_in_lessons[];

/* A note to show wherever the lessons are listed. */
extern const char lesson_shelf_note[];

int lesson_shelf_count(void);

/* The place of the built-in lesson with this name or number, or -1. */
int lesson_shelf_find(const char *name);

/* Reads enough of a lesson to list it, but not to teach it. The caller frees it. */
lesson_type lesson_shelf_glance(int place);

/* Opens a lesson by name, by number, or else from a file. Call lesson_free whatever this
 * returns. */
bool lesson_shelf_open(const char *name, lesson_type *lesson, problem_type *problem);
