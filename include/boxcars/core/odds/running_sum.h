/* The weight of "at least" or "at most" each total. It moves a cursor instead of storing a second
 * table of big numbers, so neighbouring rows are cheap. */
#ifndef BOXCARS_CORE_ODDS_RUNNING_SUM_H
#define BOXCARS_CORE_ODDS_RUNNING_SUM_H

#include "boxcars/core/odds/distribution.h"

typedef struct {
    const distribution_type *distribution;
    size_t cursor;
    mpz_t below; /* the weight of the rows before the cursor */
    mpz_t answer;
} running_sum_type;

running_sum_type *running_sum_make(const distribution_type *distribution);
void running_sum_free(running_sum_type *sum);

/* The weight of the rows before `row`, or of the rest. Good until the next call. */
mpz_srcptr running_sum_before(running_sum_type *sum, size_t row);
mpz_srcptr running_sum_from(running_sum_type *sum, size_t row);

#endif
