#include "boxcars/support/detached_job.h"

#include "boxcars/support/thread.h"

/* Guards is_done, and orders it against cancelling. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t some_job_is_done = PTHREAD_COND_INITIALIZER;

static void *do_job(void *argument) {
    detached_job_type *job = argument;
    job->work(job->subject);
    pthread_mutex_lock(&lock);
    job->is_done = true;
    bool is_cancelled = progress_is_cancelled(job->progress);
    pthread_cond_broadcast(&some_job_is_done);
    pthread_mutex_unlock(&lock);
    if (is_cancelled) {
        job->discard(job->subject);
    }
    return NULL;
}

void detached_job_begin(detached_job_type *job) {
    pthread_t thread;
    if (thread_start(&thread, do_job, job) == 0) {
        pthread_detach(thread);
    } else {
        job->work(job->subject);
        job->is_done = true;
    }
}

bool detached_job_wait(detached_job_type *job, double seconds) {
    struct timespec until = thread_deadline(seconds);
    pthread_mutex_lock(&lock);
    int timed_out = 0;
    while (!job->is_done && timed_out == 0) {
        timed_out = pthread_cond_timedwait(&some_job_is_done, &lock, &until);
    }
    bool is_done = job->is_done;
    pthread_mutex_unlock(&lock);
    return is_done;
}

void detached_job_cancel(detached_job_type *job) {
    pthread_mutex_lock(&lock);
    job->progress->is_cancelled = true;
    bool is_done = job->is_done;
    pthread_mutex_unlock(&lock);
    if (is_done) {
        job->discard(job->subject);
    }
}
