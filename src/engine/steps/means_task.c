#include "boxcars/engine/steps/means_task.h"

#include "boxcars/core/notation/parser.h"
#include "boxcars/support/memory.h"
#include "boxcars/support/thread.h"

#include <stdlib.h>

struct means_task_type {
    char *rules;
    int depth;
    followed_type followed;
    progress_type progress;
    pass_means_type means;
    problem_type problem;
    bool has_means;
    bool is_done;
};

/* Guards is_done, and orders it against cancelling. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t means_are_done = PTHREAD_COND_INITIALIZER;

static void discard(means_task_type *task) {
    pass_means_free(&task->means);
    free(task->rules);
    free(task);
}

static void *calculate(void *argument) {
    means_task_type *task = argument;
    expression_type expression;
    if (parser_read(task->rules, task->depth, &expression, &task->problem)) {
        task->has_means = pass_means_calculate(&task->means, &expression, task->followed, false,
                                               &task->progress, &task->problem);
        expression_free(&expression);
    }
    pthread_mutex_lock(&lock);
    bool is_unwanted = progress_is_cancelled(&task->progress);
    task->is_done = true;
    pthread_cond_broadcast(&means_are_done);
    pthread_mutex_unlock(&lock);
    if (is_unwanted) {
        discard(task);
    }
    return NULL;
}

means_task_type *means_task_begin(const expression_type *expression, followed_type followed) {
    means_task_type *task = memory_allocate(1, sizeof *task);
    task->rules = memory_copy_text(expression->source);
    task->depth = expression_explodes(expression) ? expression->terms->depth : 0;
    task->followed = followed;
    pthread_t thread;
    if (thread_start(&thread, calculate, task) == 0) {
        pthread_detach(thread);
    } else {
        calculate(task);
    }
    return task;
}

bool means_task_wait(means_task_type *task, double seconds) {
    struct timespec until = thread_deadline(seconds);
    pthread_mutex_lock(&lock);
    while (!task->is_done && pthread_cond_timedwait(&means_are_done, &lock, &until) == 0) {
    }
    bool is_done = task->is_done;
    pthread_mutex_unlock(&lock);
    return is_done;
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
    pthread_mutex_lock(&lock);
    bool has_finished = task->is_done;
    task->progress.is_cancelled = true;
    pthread_mutex_unlock(&lock);
    if (has_finished) {
        discard(task);
    }
}
