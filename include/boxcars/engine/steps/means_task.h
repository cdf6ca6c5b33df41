/* Calculates the means of a followed name on another thread, for a run that is already on show. */
#pragma once

#include "boxcars/core/odds/rules/pass_means.h"

typedef struct means_task_type means_task_type;

/* The task has its own copy of the rules, so the run need not outlast it. */
means_task_type *means_task_begin(const expression_type *expression, followed_type followed);

/* True once the task is done. Waits up to `seconds` for that. */
bool means_task_wait(means_task_type *task, double seconds);

/* Ends a task that is done, and gives what pass_means_calculate gave. */
bool means_task_collect(means_task_type *task, pass_means_type *means, problem_type *problem);

/* Ends a task at once. Its thread clears up when it next looks. */
void means_task_cancel(means_task_type *task);
