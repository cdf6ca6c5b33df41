/* Lets one thread follow and cancel another's long job. A NULL watch is nobody watching. */
#ifndef BOXCARS_SUPPORT_WATCH_H
#define BOXCARS_SUPPORT_WATCH_H

#include <stdatomic.h>
#include <stdbool.h>

typedef struct {
    atomic_bool is_cancelled;
    atomic_int percent;
    double stage_start; /* the share of the job that came before this stage */
    double stage_share;
} watch_type;

/* Starts a stage that covers part of the job, both figures from 0 to 1. */
void watch_stage(watch_type *watch, double start, double share);

/* Records how far the stage has come. False if the job should stop. */
bool watch_step(watch_type *watch, double done, double all);

bool watch_is_cancelled(const watch_type *watch);

#endif
