/* A run with other values of its tries, on its way to replace the one on show. Keys may ask for
 * values faster than their odds can be calculated, so only the latest that was asked for is kept.
 */
#pragma once

#include "boxcars/engine/runs/background_task.h"

/* Starts zeroed. */
typedef struct {
    answers_type answers; /* the latest that were asked for; none once the change is dropped */
    tries_type tries;     /* as those answers have them */
    bool is_due;          /* they have not been started yet */
    bool leaves_view;     /* the run is wanted in its usual view */
    background_task_type *task;
    double began_at;
} try_change_type;

/* Takes over the answers, in place of any that have not been started. */
void try_change_ask(try_change_type *change, answers_type answers);

bool try_change_is_pending(const try_change_type *change);

/* Starts what is due, and waits until that start is `patience` seconds old. Returns a run that is
 * ready, which may be for earlier values if the change is still pending. Otherwise returns NULL,
 * and leaves a problem only if the latest values were refused. */
run_type *try_change_follow(try_change_type *change, const experiment_type *experiment,
                            conditions_type conditions, double patience, problem_type *problem);

/* Gives up a start that is for earlier values. */
void try_change_skip_ahead(try_change_type *change);

void try_change_drop(try_change_type *change);
