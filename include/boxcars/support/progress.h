/* Lets one thread follow and cancel another's long job. If nobody does, the job is given NULL. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>

typedef struct {
    atomic_bool is_cancelled;
    atomic_int percent;
    double part_start; /* the share of the job that came before this part */
    double part_share;
} progress_type;

/* Starts a part of the job. `start` and `share` are fractions of the whole job, from 0 to 1. */
void progress_start_part(progress_type *progress, double start, double share);

/* Records how far the part has come. False if the job should stop. */
bool progress_update(progress_type *progress, double done, double all);

bool progress_is_cancelled(const progress_type *progress);
