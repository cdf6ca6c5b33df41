/* The state of Compare, shared by compare.c, which rolls, and compare_report.c. */
#ifndef BOXCARS_EXPERIMENTS_COMPARE_COMPARE_H
#define BOXCARS_EXPERIMENTS_COMPARE_COMPARE_H

#include "boxcars/core/odds/contest.h"
#include "boxcars/engine/counted_rolls.h"

enum { COMPARISON_MOST_PAIRS = PLAN_MOST_DICE * (PLAN_MOST_DICE - 1) / 2 };

typedef struct {
    size_t a;
    size_t b;
    contest_type contest;
} pairing_type;

typedef struct {
    counted_rolls_type sets[PLAN_MOST_DICE];
    size_t count;
    pairing_type pairs[COMPARISON_MOST_PAIRS];
    size_t pair_count;
    counter_type duels[COMPARISON_MOST_PAIRS][OUTCOME_KINDS];
} comparison_type;

void compare_report(run_type *run, report_type *report);

#endif
