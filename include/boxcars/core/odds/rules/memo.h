/* Remembers cases by their inputs: the largest parts of the rules that are settled before any of
 * their dice are rolled. A round of Risk depends on min(a, 3) and not on a, so thousands of states
 * share a handful of tables. */
#pragma once

#include "boxcars/core/odds/rules/calculation.h"

/* Adds the inputs of a node. A name that is flagged in `is_set`, which may be NULL, gets a new
 * value first, and so is not an input. */
void memo_add_inputs(const calculation_type *calculation, memo_type *memo, size_t node,
                     const bool *is_set);
void memo_add_column(memo_type *memo, size_t column);

/* The cases for a state and request, or NULL; in which case memo_keep must come next for this memo.
 * Every request to one memo has the same length. */
const cases_type *memo_find(calculation_type *calculation, memo_type *memo, const int64_t *state,
                            request_type request);

/* Takes over the cases. They last until memo_trim. */
const cases_type *memo_keep(calculation_type *calculation, memo_type *memo, cases_type cases);

/* Forgets what is remembered, if that has grown large. */
void memo_trim(calculation_type *calculation);

void memo_free_all(calculation_type *calculation);
