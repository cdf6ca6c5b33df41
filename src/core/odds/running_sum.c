#include "boxcars/core/odds/running_sum.h"

#include "boxcars/support/memory.h"

#include <stdlib.h>

running_sum_type *running_sum_make(const distribution_type *distribution) {
    running_sum_type *sum = memory_allocate(1, sizeof *sum);
    sum->distribution = distribution;
    mpz_inits(sum->below, sum->answer, NULL);
    return sum;
}

void running_sum_free(running_sum_type *sum) {
    if (sum != NULL) {
        mpz_clears(sum->below, sum->answer, NULL);
    }
    free(sum);
}

mpz_srcptr running_sum_before(running_sum_type *sum, size_t row) {
    while (sum->cursor < row) {
        mpz_add(sum->below, sum->below, sum->distribution->weights.ways[sum->cursor++]);
    }
    while (sum->cursor > row) {
        mpz_sub(sum->below, sum->below, sum->distribution->weights.ways[--sum->cursor]);
    }
    return sum->below;
}

mpz_srcptr running_sum_from(running_sum_type *sum, size_t row) {
    mpz_sub(sum->answer, sum->distribution->all, running_sum_before(sum, row));
    return sum->answer;
}
