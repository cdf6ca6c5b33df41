/* Looks at the members of a pool that has really been rolled. */
#pragma once

#include "boxcars/core/notation/expression.h"
#include "boxcars/core/odds/member_lists.h"

/* What follows a pool: one value, or a set. */
typedef struct {
    int64_t value;
    const int64_t *set; /* its single values, and then both ends of each range; or NULL */
    size_t single_count;
    size_t range_count;
} pool_argument_type;

bool pool_measure_matches(const operation_type *relation, const pool_argument_type *argument,
                          int64_t member);

/* Adds a member to a total. False if that is then too large, and of no meaning. */
static inline bool pool_measure_add(result_kind kind, int64_t *total, int64_t member) {
    if (kind != RESULT_FRACTION) {
        return !__builtin_add_overflow(*total, member, total);
    }
    return fraction_add(*total, member, total);
}

/* Takes a measure of some members, and may put them in another order. False if the pool has no such
 * member, or no average; the answer is then 0. */
bool pool_measure(const node_type *measure, result_kind member_kind,
                  const pool_argument_type *argument, members_type pool, int64_t *answer);
