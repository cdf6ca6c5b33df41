#include "boxcars/engine/steps/means_task.h"

#include "boxcars/core/notation/parser.h"
#include "boxcars/support/detached_job.h"
#include "boxcars/support/memory.h"

#include <stdlib.h>

struct means_task_type {
    char *rules;
    int depth;
    followed_type followed;
    progress_type progress;
    pass_means_type means;
    problem_type problem;
    bool has_means;
    detached_job_type job;
};

static void discard(void *argument) {
    means_task_type *task = argument;
    pass_means_free(&task->means);
    free(task->rules);
    free(task);
}

static void calculate(void *argument) {
    means_task_type *task = argument;
    expression_type expression;
    if (parser_read(task->rules, task->depth, &expression, &task->problem)) {
        task->has_means = pass_means_calculate(&task->means, &expression, task->followed, false,
                                               &task->progress, &task->problem);
        expression_free(&expression);
    }
}

means_task_type *means_task_begin(const expression_type *expression, followed_type followed) {
    means_task_type *task = memory_allocate(1, sizeof *task);
    task->rules = memory_copy_text(expression->source);
    task->depth = expression_explodes(expression) ? expression->terms->depth : 0;
    task->followed = followed;
    task->job = (detached_job_type){task, calculate, discard, .progress = &task->progress};
    detached_job_begin(&task->job);
    return task;
}

bool means_task_wait(means_task_type *task, double seconds) {
    return detached_job_wait(&task->job, seconds);
}

bool means_task_collect(means_task_type *task, pass_means_type *means, problem_type *problem) {
    bool has_means = task->has_means;
    *means = task->means;
    *problem = task->problem;
    task->means = (pass_means_type){0};
    discard(task);
    return has_means;
}

void means_task_cancel(means_task_type *task) {
    detached_job_cancel(&task->job);
}
