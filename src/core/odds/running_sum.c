#include "boxcars/core/odds/running_sum.h"

void running_sum_init(running_sum_type *sum) {
    sum->cursor = 0;
    mpz_inits(sum->below, sum->answer, NULL);
}

void running_sum_free(running_sum_type *sum) {
    mpz_clears(sum->below, sum->answer, NULL);
}

mpz_srcptr running_sum_before(running_sum_type *sum, const distribution_type *distribution,
                              size_t row) {
    while (sum->cursor < row) {
        mpz_add(sum->below, sum->below, distribution->weights.ways[sum->cursor++]);
    }
    while (sum->cursor > row) {
        mpz_sub(sum->below, sum->below, distribution->weights.ways[--sum->cursor]);
    }
    return sum->below;
}

mpz_srcptr running_sum_from(running_sum_type *sum, const distribution_type *distribution,
                            size_t row) {
    mpz_sub(sum->answer, distribution->all, running_sum_before(sum, distribution, row));
    return sum->answer;
}
