#include "boxcars/engine/runs/background_task.h"

#include "boxcars/engine/runs/run_parts.h"
#include "boxcars/support/thread.h"

#include <stdlib.h>

struct background_task_type {
    run_type *run;
    problem_type problem;
    bool is_started;
    bool is_done;
};

/* Guards is_done, and orders it against cancelling. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t some_task_is_done = PTHREAD_COND_INITIALIZER;

static void abandon(background_task_type *task) {
    run_free(task->run);
    free(task);
}

static void *work(void *argument) {
    background_task_type *task = argument;
    task->is_started = run_start(task->run, &task->problem);
    pthread_mutex_lock(&lock);
    task->is_done = true;
    bool is_cancelled = progress_is_cancelled(&task->run->progress);
    pthread_cond_broadcast(&some_task_is_done);
    pthread_mutex_unlock(&lock);
    if (is_cancelled) {
        abandon(task);
    }
    return NULL;
}

background_task_type *background_task_begin(run_type *run) {
    background_task_type *task = memory_allocate(1, sizeof *task);
    task->run = run;
    pthread_t thread;
    if (thread_start(&thread, work, task) == 0) {
        pthread_detach(thread);
    } else {
        task->is_started = run_start(run, &task->problem);
        task->is_done = true;
    }
    return task;
}

bool background_task_wait(background_task_type *task, double seconds) {
    struct timespec until = thread_deadline(seconds);
    pthread_mutex_lock(&lock);
    int timed_out = 0;
    while (!task->is_done && timed_out == 0) {
        timed_out = pthread_cond_timedwait(&some_task_is_done, &lock, &until);
    }
    bool is_done = task->is_done;
    pthread_mutex_unlock(&lock);
    return is_done;
}

int background_task_percent(const background_task_type *task) {
    return task->run->progress.percent;
}

file_query_type *background_task_take_query(background_task_type *task) {
    file_query_type *query = task->run->query;
    task->run->query = NULL;
    return query;
}

run_type *background_task_collect(background_task_type *task, problem_type *problem) {
    *problem = task->problem;
    if (!task->is_started) {
        abandon(task);
        return NULL;
    }
    run_type *run = task->run;
    free(task);
    return run;
}

void background_task_cancel(background_task_type *task) {
    pthread_mutex_lock(&lock);
    task->run->progress.is_cancelled = true;
    bool is_done = task->is_done;
    pthread_mutex_unlock(&lock);
    if (is_done) {
        abandon(task);
    }
}
