#include "boxcars/engine/background_task.h"

#include <math.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <time.h>

struct background_task_type {
    run_type *run;
    progress_type progress;
    problem_type problem;
    bool is_started;
    pthread_t thread;
    bool has_thread;
    pthread_mutex_t lock; /* guards is_done, and orders it against cancelling */
    pthread_cond_t done;
    bool is_done;
};

static void destroy(background_task_type *task) {
    run_free(task->run);
    pthread_mutex_destroy(&task->lock);
    pthread_cond_destroy(&task->done);
    free(task);
}

static void *work(void *argument) {
    background_task_type *task = argument;
    task->is_started = run_start(task->run, &task->progress, &task->problem);
    pthread_mutex_lock(&task->lock);
    task->is_done = true;
    bool is_abandoned = progress_is_cancelled(&task->progress);
    pthread_cond_signal(&task->done);
    pthread_mutex_unlock(&task->lock);
    if (is_abandoned) {
        destroy(task);
    }
    return NULL;
}

background_task_type *background_task_begin(run_type *run) {
    background_task_type *task = memory_allocate(1, sizeof *task);
    task->run = run;
    pthread_mutex_init(&task->lock, NULL);
    pthread_cond_init(&task->done, NULL);
    /* Signals are for the front end, and must not cut short the job's reading. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    task->has_thread = pthread_create(&task->thread, NULL, work, task) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (!task->has_thread) {
        task->is_started = run_start(run, NULL, &task->problem);
        task->is_done = true;
    }
    return task;
}

bool background_task_wait(background_task_type *task, double seconds) {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    double later = (double)until.tv_nsec / 1e9 + seconds;
    until.tv_sec += (time_t)later;
    until.tv_nsec = (long)(fmod(later, 1) * 1e9);
    pthread_mutex_lock(&task->lock);
    int timed_out = 0;
    while (!task->is_done && timed_out == 0) {
        timed_out = pthread_cond_timedwait(&task->done, &task->lock, &until);
    }
    bool is_done = task->is_done;
    pthread_mutex_unlock(&task->lock);
    return is_done;
}

int background_task_percent(const background_task_type *task) {
    return task->progress.percent;
}

run_type *background_task_collect(background_task_type *task, problem_type *problem) {
    if (task->has_thread) {
        pthread_join(task->thread, NULL);
    }
    run_type *run = NULL;
    if (task->is_started) {
        run = task->run;
        task->run = NULL;
    } else {
        *problem = task->problem;
    }
    destroy(task);
    return run;
}

void background_task_cancel(background_task_type *task) {
    pthread_mutex_lock(&task->lock);
    bool is_done = task->is_done;
    if (!is_done) {
        task->progress.is_cancelled = true;
        pthread_detach(task->thread);
    }
    pthread_mutex_unlock(&task->lock);
    if (is_done) {
        problem_type unwanted;
        run_free(background_task_collect(task, &unwanted));
    }
}
