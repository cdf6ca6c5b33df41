/* Some dice, their exact odds, and the totals counted so far: what most experiments are made of. */
#ifndef BOXCARS_EXPERIMENTS_LEDGER_H
#define BOXCARS_EXPERIMENTS_LEDGER_H

#include "boxcars/core/roller.h"
#include "boxcars/core/running_sum.h"
#include "boxcars/core/tally.h"
#include "boxcars/experiments/run.h"

enum { LEDGER_RECENT = 16 };

/* Starts zeroed, must not move once opened, and can be freed at any stage. */
typedef struct {
    expression_type expression;
    distribution_type distribution;
    running_sum_type running_sum;
    tally_type tally;
    roller_type roller;
    throw_type last;               /* no dice, if only its total is known */
    int64_t recent[LEDGER_RECENT]; /* the newest first */
    size_t recent_count;
} ledger_type;

bool ledger_parse(ledger_type *ledger, const char *dice, const plan_type *plan,
                  problem_type *problem);

/* Calculates the odds of a parsed ledger, and readies it to roll on a lane of the plan's seed. */
bool ledger_calculate(ledger_type *ledger, const plan_type *plan, uint32_t lane, watch_type *watch,
                      problem_type *problem);

/* Both steps, on lane 0. */
bool ledger_open(ledger_type *ledger, const char *dice, const plan_type *plan, watch_type *watch,
                 problem_type *problem);
void ledger_free(ledger_type *ledger);

/* Counts the roll that is in `last`. */
void ledger_count_last(ledger_type *ledger);

/* Rolls once, slowly enough to keep the dice. Returns the row of the total. */
size_t ledger_roll_once(ledger_type *ledger);

/* These serve as a whole experiment whose state starts with its ledger. */
void ledger_advance_run(run_type *run, uint64_t rolls);
bool ledger_extend_run(run_type *run, problem_type *problem);
void ledger_free_run(run_type *run);

#endif
