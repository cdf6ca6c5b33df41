#include "boxcars/lessons/lesson_opening.h"

#include "boxcars/lessons/lesson_check.h"
#include "boxcars/lessons/own_game.h"
#include "boxcars/support/detached_job.h"

#include <stdlib.h>

struct lesson_opening_type {
    lesson_type lesson;
    bool is_good;
    problem_type problem;
    progress_type progress;
    detached_job_type job;
};

static void check(void *subject) {
    lesson_opening_type *opening = subject;
    lesson_type *lesson = &opening->lesson;
    opening->is_good = lesson->is_from_rules
                           ? own_game_check(lesson, &opening->progress, &opening->problem)
                           : lesson_check(lesson, &opening->progress, &opening->problem);
}

static void discard(void *subject) {
    lesson_opening_type *opening = subject;
    lesson_free(&opening->lesson);
    free(opening);
}

lesson_opening_type *lesson_opening_begin(lesson_type *lesson) {
    lesson_opening_type *opening = memory_allocate(1, sizeof *opening);
    opening->lesson = *lesson;
    *lesson = (lesson_type){0};
    opening->job = (detached_job_type){opening, check, discard, .progress = &opening->progress};
    detached_job_begin(&opening->job);
    return opening;
}

bool lesson_opening_wait(lesson_opening_type *opening, double seconds) {
    return detached_job_wait(&opening->job, seconds);
}

int lesson_opening_percent(const lesson_opening_type *opening) {
    return opening->progress.percent;
}

bool lesson_opening_collect(lesson_opening_type *opening, lesson_type *lesson,
                            problem_type *problem) {
    bool is_good = opening->is_good;
    *lesson = opening->lesson;
    *problem = is_good ? (problem_type){0} : opening->problem;
    free(opening);
    return is_good;
}

void lesson_opening_cancel(lesson_opening_type *opening) {
    if (opening != NULL) {
        detached_job_cancel(&opening->job);
    }
}
