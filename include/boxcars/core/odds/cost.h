/* What work on big numbers costs, in the meter's seconds. The estimate before a calculation, the
 * choice of method and the price of each step all come from here, so they agree. `make costs` holds
 * the prices against measured work. */
#pragma once

#include "boxcars/core/odds/bounds.h"
#include "boxcars/core/odds/meter.h"
#include "boxcars/support/memory.h"

typedef enum {
    METHOD_PAIRS,      /* every total with every other */
    METHOD_SHIFTS,     /* one side, shifted by each total of the other in turn */
    METHOD_RUNS,       /* a sliding window over each run of equal weights */
    METHOD_PACKED,     /* both sides packed into huge integers, and one multiplication */
    METHOD_RECURRENCE, /* for many dice alike: each weight from a few earlier ones */
    METHOD_WALK,       /* for kept dice: face by face */
    METHOD_RANK,       /* if one is kept: how often it is no higher than each face */
    METHOD_POWERS,     /* if few are dropped: differences of plain dice */
} method_kind;

typedef struct {
    method_kind method;
    double seconds;
    double bytes; /* while it works, the result included */
} cost_type;

/* Seconds for one multiply-and-add of weights this large. */
double cost_step_seconds(double bits, double other_bits);

/* Seconds for one multiply-and-add of these two weights. */
double cost_product_seconds(const mpz_t weight, const mpz_t other);

/* Seconds for multiplying one typical weight of a set by a factor, and adding that to another. */
double cost_row_seconds(const weights_type *weights, const mpz_t factor);

/* Seconds for finding one total among this many, by its hash. */
double cost_lookup_seconds(double totals);

/* Seconds for weights_merge. */
double cost_merge_seconds(const weights_type *sum, const weights_type *part, const mpz_t factor);

/* Pays for one multiplication or addition in the tables of rules. It is priced higher than one in a
 * set of weights, as it also stands for the small jobs around it. */
static inline void cost_spend_on_product(meter_type *meter, const mpz_t a, const mpz_t b) {
    double shorter = (double)SMALLER(meter_words(a), meter_words(b));
    double longer = (double)LARGER(meter_words(a), meter_words(b));
    /* With long numbers, GMP does better than one round for each word. */
    double rounds = shorter < 40 ? shorter : 38 + shorter / 20;
    meter_spend(meter, 37.5e-9 + 2.5e-9 * longer * rounds);
}

/* Pays for finding the greatest common divisor of numbers that have so many words. */
void cost_spend_on_divisor(meter_type *meter, double words);

cost_type cost_of_pairs(bounds_type a, bounds_type b, bounds_type result);

/* The cheapest way to add two rolls. METHOD_RUNS slides over the runs of b. */
cost_type cost_of_sum(bounds_type a, bounds_type b);

/* The cheapest way to add up many rolls alike: METHOD_RECURRENCE, or else one at a time. */
cost_type cost_of_repeating(bounds_type bounds, int times);

/* The cheapest way to add up a term's kept dice. Each has so many faces, with these scores. */
cost_type cost_of_keeping(const term_type *term, bounds_type scores, double faces);

/* True if METHOD_POWERS has its short cut: one dropped at each end of an even die with no gaps. */
bool cost_shares_stretches(const term_type *term, bounds_type die);
