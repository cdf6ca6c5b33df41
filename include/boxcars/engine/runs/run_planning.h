/* Finds a run's tries, and plans its what-if. */
#pragma once

#include "boxcars/engine/runs/run.h"

/* Before the start: the tries, and which are varied. A what-if that is wanted and too large is
 * refused here, before any odds are calculated. */
bool run_planning_begin(run_type *run, problem_type *problem);

/* After the start: what is asked of each cell. */
bool run_planning_end(run_type *run, problem_type *problem);
