/* Checking a lesson starts each of its runs, which may take long. This does it on a thread of its
 * own, so that a front end can show how far it has come, and give it up. */
#pragma once

#include "boxcars/lessons/lesson.h"

typedef struct lesson_opening_type lesson_opening_type;

/* Takes over a lesson that has been read, and leaves it zeroed. */
lesson_opening_type *lesson_opening_begin(lesson_type *lesson);

/* True once it is done. Waits up to `seconds` for that. */
bool lesson_opening_wait(lesson_opening_type *opening, double seconds);
int lesson_opening_percent(const lesson_opening_type *opening);

/* Ends an opening that is done, and hands the lesson back to be freed, whether or not it is good.
 */
bool lesson_opening_collect(lesson_opening_type *opening, lesson_type *lesson,
                            problem_type *problem);

/* Ends it at once. It may be NULL. */
void lesson_opening_cancel(lesson_opening_type *opening);
