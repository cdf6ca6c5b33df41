/* Drives a run of any experiment. All three front ends go through here. */
#ifndef BOXCARS_ENGINE_RUN_H
#define BOXCARS_ENGINE_RUN_H

#include "boxcars/engine/experiment.h"

/* What a front end adds to the user's answers. */
typedef struct {
    int threads;
    bool is_interactive;
    bool keeps_snapshots;
} conditions_type;

/* Parses the answers. The run must then be started, here or by job.h. NULL on failure. */
run_type *run_prepare(const experiment_type *experiment, const answers_type *answers,
                      conditions_type conditions, problem_type *problem);
bool run_start(run_type *run, progress_type *progress, problem_type *problem);
void run_free(run_type *run);

/* Makes this many more rolls, or as many as are left. */
void run_advance(run_type *run, uint64_t rolls);

/* Like run_advance, but comes back after about `seconds`. */
void run_advance_for(run_type *run, uint64_t rolls, double seconds);

bool run_extend(run_type *run, problem_type *problem);
bool run_has_view(const run_type *run, view_kind view);

/* Refuses to let a report replace one of the files that the rolls came from. */
bool run_may_write(const run_type *run, const char *path, problem_type *problem);

/* Free the report with report_free before the run next changes. */
void run_report(run_type *run, viewing_type viewing, report_type *report);

/* For experiments: records progress, and finishes the run when it reaches its goal. */
void run_set_progress(run_type *run, uint64_t done, uint64_t goal);

/* For experiments: twice the goal, up to `most`. False if it is there already. */
bool run_double_goal(run_type *run, uint64_t most, problem_type *problem);

/* For experiments: ends a run that a flawed generator will never finish. */
void run_fail_stuck(run_type *run);

#endif
