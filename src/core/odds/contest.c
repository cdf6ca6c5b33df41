#include "boxcars/core/odds/contest.h"

#include "boxcars/core/odds/cost.h"

void contest_init(contest_type *contest, const weights_type *a, const weights_type *b,
                  meter_type *meter) {
    mpz_t *ways = contest->ways;
    mpz_t below;
    mpz_inits(ways[OUTCOME_WIN], ways[OUTCOME_TIE], ways[OUTCOME_LOSE], contest->all, below, NULL);
    size_t j = 0;
    double price = cost_row_seconds(a, weights_typical(b));
    for (size_t i = 0; i < a->length && meter_advance(meter, price, i, a->length); i++) {
        for (; j < b->length && b->totals[j] < a->totals[i]; j++) {
            mpz_add(below, below, b->ways[j]);
        }
        mpz_addmul(ways[OUTCOME_WIN], a->ways[i], below);
        if (j < b->length && b->totals[j] == a->totals[i]) {
            mpz_addmul(ways[OUTCOME_TIE], a->ways[i], b->ways[j]);
        }
    }
    weights_sum(a, contest->all);
    weights_sum(b, below);
    mpz_mul(contest->all, contest->all, below);
    mpz_sub(ways[OUTCOME_LOSE], contest->all, ways[OUTCOME_WIN]);
    mpz_sub(ways[OUTCOME_LOSE], ways[OUTCOME_LOSE], ways[OUTCOME_TIE]);
    mpz_clear(below);
}

void contest_free(contest_type *contest) {
    mpz_t *ways = contest->ways;
    mpz_clears(ways[OUTCOME_WIN], ways[OUTCOME_TIE], ways[OUTCOME_LOSE], contest->all, NULL);
}

void contest_maximum(weights_type *result, const weights_type *a, const weights_type *b,
                     meter_type *meter) {
    mpz_t a_so_far, b_so_far, ways;
    mpz_inits(a_so_far, b_so_far, ways, NULL);
    result->length = 0;
    size_t rows = a->length + b->length;
    double price = cost_row_seconds(a, weights_typical(b));
    for (size_t i = 0, j = 0; i + j < rows && meter_advance(meter, price, i + j, rows);) {
        bool a_is_next = j == b->length || (i < a->length && a->totals[i] <= b->totals[j]);
        if (a_is_next) {
            mpz_mul(ways, a->ways[i], b_so_far);
            mpz_add(a_so_far, a_so_far, a->ways[i]);
            weights_add(result, a->totals[i++], ways);
        } else {
            mpz_mul(ways, b->ways[j], a_so_far);
            mpz_add(b_so_far, b_so_far, b->ways[j]);
            weights_add(result, b->totals[j++], ways);
        }
    }
    mpz_clears(a_so_far, b_so_far, ways, NULL);
}
