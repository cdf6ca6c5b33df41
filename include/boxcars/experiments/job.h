/* Starts a run on another thread, since exact odds or a huge file can take many seconds. The front
 * end stays free to show progress, and to walk away. */
#ifndef BOXCARS_EXPERIMENTS_JOB_H
#define BOXCARS_EXPERIMENTS_JOB_H

#include "boxcars/experiments/run.h"

typedef struct job_type job_type;

/* Takes over a run from run_prepare. */
job_type *job_begin(run_type *run);

/* True once the job is done. Waits up to `seconds` for that. */
bool job_wait(job_type *job, double seconds);

int job_percent(const job_type *job);

/* Ends a job that is done. Returns the started run, or NULL and the problem. */
run_type *job_collect(job_type *job, problem_type *problem);

/* Ends a job at once. Its thread clears up when it next looks. */
void job_cancel(job_type *job);

#endif
