/* A run's grid of counts, asked for group by group. */
#pragma once

#include "boxcars/engine/runs/run.h"

/* `loss` is as in typed_replies.h. */
void typed_counts_take(run_type *run, problem_type *loss);
