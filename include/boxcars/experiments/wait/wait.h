/* The state of Wait, shared by wait.c, which rolls, and wait_report.c. */
#ifndef BOXCARS_EXPERIMENTS_WAIT_WAIT_H
#define BOXCARS_EXPERIMENTS_WAIT_WAIT_H

#include "boxcars/engine/counted_rolls.h"

enum { WAITING_MOST_GROUPS = 32 };

typedef struct {
    counted_rolls_type counted;
    bool *is_target; /* for each row */
    mpz_t ways;      /* of stopping on one roll */
    double chance;
    double log_miss; /* the logarithm of the chance of not stopping */
    uint64_t width;  /* waits are counted in groups of this many lengths; the last has no end */
    size_t group_count;
    counter_type groups[WAITING_MOST_GROUPS];
    uint64_t length; /* of the wait in progress */
    uint64_t last_length;
    uint64_t longest;
    mpz_t numerator; /* scratch for the report's fractions */
    mpz_t denominator;
} waiting_type;

void wait_report(run_type *run, report_type *report);

#endif
