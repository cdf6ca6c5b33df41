/* A lesson on paper: a page for each pupil, or the teacher's key to those pages. */
#pragma once

#include "boxcars/lessons/lesson.h"
#include "boxcars/report/writers/markup.h"

typedef struct {
    const lesson_type *lesson;
    markup_type markup;
    uint32_t first_seed;
    unsigned copies; /* each has the next seed */
    int threads;
} worksheet_type;

bool worksheet_write(const worksheet_type *sheet, problem_type *problem);
bool worksheet_write_key(const worksheet_type *sheet, problem_type *problem);
