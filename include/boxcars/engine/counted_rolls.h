/* Some dice, their exact odds, and the totals counted so far: what most experiments are made of. */
#ifndef BOXCARS_ENGINE_COUNTED_ROLLS_H
#define BOXCARS_ENGINE_COUNTED_ROLLS_H

#include "boxcars/core/dice/tally.h"
#include "boxcars/core/odds/running_sum.h"
#include "boxcars/core/rolling/roller.h"
#include "boxcars/engine/run.h"

enum { COUNTED_ROLLS_RECENT = 16 };

/* Starts zeroed, must not move once opened, and can be freed at any stage. */
typedef struct {
    expression_type expression;
    distribution_type distribution;
    running_sum_type running_sum;
    tally_type tally;
    roller_type roller;
    one_roll_type last;                   /* no dice, if only its total is known */
    int64_t recent[COUNTED_ROLLS_RECENT]; /* the newest first */
    size_t recent_count;
} counted_rolls_type;

bool counted_rolls_parse(counted_rolls_type *counted, const char *dice, const plan_type *plan,
                         problem_type *problem);

/* Calculates the odds of a parsed ledger, and readies it to roll on a lane of the plan's seed. */
bool counted_rolls_calculate(counted_rolls_type *counted, const plan_type *plan, uint32_t lane,
                             progress_type *progress, problem_type *problem);

/* Both steps, on lane 0. */
bool counted_rolls_open(counted_rolls_type *counted, const char *dice, const plan_type *plan,
                        progress_type *progress, problem_type *problem);
void counted_rolls_free(counted_rolls_type *counted);

/* Counts the roll that is in `last`. */
void counted_rolls_count_last(counted_rolls_type *counted);

/* Rolls once, slowly enough to keep the dice. Returns the row of the total. */
size_t counted_rolls_roll_once(counted_rolls_type *counted);

/* These serve as a whole experiment whose state starts with its ledger. */
void counted_rolls_advance_run(run_type *run, uint64_t rolls);
bool counted_rolls_extend_run(run_type *run, problem_type *problem);
void counted_rolls_free_run(run_type *run);

#endif
