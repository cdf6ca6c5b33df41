/* Calculates the exact odds of rules. Nothing here rolls a die.
 *
 * A table of states, each with its chance, is carried through the lines (states.h). A state holds
 * only what later lines need (needs.h). A line's value has odds of its own (node_cases.h), for
 * which plain dice keep their fast methods (leaves.h) and pools are summed up without being listed
 * (pool_cases.h). A loop is a Markov chain (loops.h). */
#pragma once

#include "boxcars/core/odds/chance.h"
#include "boxcars/core/odds/labels.h"
#include "boxcars/core/odds/markov.h"
#include "boxcars/core/odds/result_index.h"
#include "boxcars/core/odds/weights.h"

typedef struct {
    weights_type weights; /* of the goes that are kept */
    labels_type labels;
    result_index_type index;
    chance_type kept_chance;
} rules_odds_type;

/* Fills zeroed odds. If the rules are for passes, there is one result, 0. A failure leaves nothing
 * to free. */
bool rules_odds_calculate(const expression_type *expression, rules_odds_type *odds,
                          progress_type *progress, problem_type *problem);

typedef enum {
    EFFORT_SLIGHT,
    EFFORT_GREAT,   /* they take long, and may yet be refused */
    EFFORT_IN_VAIN, /* the rules have no such odds, as when they give no result or never end */
} effort_kind;

/* Tries for the odds of the result, for a moment only, and keeps nothing. */
effort_kind rules_odds_effort(const expression_type *expression, progress_type *progress);

/* For rules with one outermost loop: fills a zeroed chain as loops_count_passes does. The caller
 * frees it, even after a failure. */
bool rules_odds_of_passes(const expression_type *expression, markov_type *chain,
                          progress_type *progress, problem_type *problem);
