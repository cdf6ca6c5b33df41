/* The states that a go can be in between the passes of a followed loop, and what one pass does to
 * each. A state is worked out once, however many passes can start in it. A go that has ended is a
 * state too, which holds only the name's last value, and which a pass leaves as it is. */
#pragma once

#include "boxcars/core/odds/rules/calculation.h"
#include "boxcars/core/odds/rules/followed_name.h"

/* Each row of these tables is the number of a state. Goes that are thrown away are in no row. */
typedef struct {
    cases_type next;
    bool makes_pass; /* a go in this state may make one more */
} pass_type;

typedef struct {
    calculation_type *calculation; /* of the rules from followed_rules_for_means */
    followed_type followed;
    bool has_late_given;
    tuple_set_type states; /* those that take fewer passes to reach come first */
    cases_type start;
    pass_type *passes; /* for each of the first `explored` states */
    size_t explored;
    size_t capacity;
    size_t depth; /* so many passes from the start meet only states that are explored */
    size_t bound; /* the most passes that any go is given; SIZE_MAX for a loop with no bound */
    bool has_one_bound; /* all goes are given as many */
} pass_chain_type;

/* Plays the lines before the loop, from the states that a go starts in. */
pass_chain_type pass_chain_make(calculation_type *calculation, followed_type followed,
                                cases_type *states);
void pass_chain_free(pass_chain_type *chain);

/* Explores as deep as this, unless the meter stops it. If no states are left, any depth is reached.
 */
void pass_chain_explore(pass_chain_type *chain, size_t depth);

bool pass_chain_has_ended(const pass_chain_type *chain, size_t state);
void pass_chain_value(const pass_chain_type *chain, size_t state, mpq_t value);

/* The state in one row of one of its tables. */
static inline size_t pass_chain_state_in(const cases_type *table, size_t row) {
    return (size_t)*cases_row(table, row);
}
