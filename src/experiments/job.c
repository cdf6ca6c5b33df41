#include "boxcars/experiments/job.h"

#include <math.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <time.h>

struct job_type {
    run_type *run;
    watch_type watch;
    problem_type problem;
    bool is_started;
    pthread_t thread;
    bool has_thread;
    pthread_mutex_t lock; /* guards is_done, and orders it against cancelling */
    pthread_cond_t done;
    bool is_done;
};

static void destroy(job_type *job) {
    run_free(job->run);
    pthread_mutex_destroy(&job->lock);
    pthread_cond_destroy(&job->done);
    free(job);
}

static void *work(void *argument) {
    job_type *job = argument;
    job->is_started = run_start(job->run, &job->watch, &job->problem);
    pthread_mutex_lock(&job->lock);
    job->is_done = true;
    bool is_abandoned = watch_is_cancelled(&job->watch);
    pthread_cond_signal(&job->done);
    pthread_mutex_unlock(&job->lock);
    if (is_abandoned) {
        destroy(job);
    }
    return NULL;
}

job_type *job_begin(run_type *run) {
    job_type *job = memory_allocate(1, sizeof *job);
    job->run = run;
    pthread_mutex_init(&job->lock, NULL);
    pthread_cond_init(&job->done, NULL);
    /* Signals are for the front end, and must not cut short the job's reading. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    job->has_thread = pthread_create(&job->thread, NULL, work, job) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (!job->has_thread) {
        job->is_started = run_start(run, NULL, &job->problem);
        job->is_done = true;
    }
    return job;
}

bool job_wait(job_type *job, double seconds) {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    double later = (double)until.tv_nsec / 1e9 + seconds;
    until.tv_sec += (time_t)later;
    until.tv_nsec = (long)(fmod(later, 1) * 1e9);
    pthread_mutex_lock(&job->lock);
    int timed_out = 0;
    while (!job->is_done && timed_out == 0) {
        timed_out = pthread_cond_timedwait(&job->done, &job->lock, &until);
    }
    bool is_done = job->is_done;
    pthread_mutex_unlock(&job->lock);
    return is_done;
}

int job_percent(const job_type *job) {
    return job->watch.percent;
}

run_type *job_collect(job_type *job, problem_type *problem) {
    if (job->has_thread) {
        pthread_join(job->thread, NULL);
    }
    run_type *run = NULL;
    if (job->is_started) {
        run = job->run;
        job->run = NULL;
    } else {
        *problem = job->problem;
    }
    destroy(job);
    return run;
}

void job_cancel(job_type *job) {
    pthread_mutex_lock(&job->lock);
    bool is_done = job->is_done;
    if (!is_done) {
        job->watch.is_cancelled = true;
        pthread_detach(job->thread);
    }
    pthread_mutex_unlock(&job->lock);
    if (is_done) {
        problem_type unwanted;
        run_free(job_collect(job, &unwanted));
    }
}
