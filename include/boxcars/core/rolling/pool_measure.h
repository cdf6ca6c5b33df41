/* Looks at the members of a pool that has really been rolled. */
#pragma once

#include "boxcars/core/notation/expression.h"

/* Takes a measure of some members, and may put them in another order. If the pool has no such
 * member, the answer is 0: the odds have refused any rules that could depend on it. */
int64_t pool_measure(const node_type *measure, int64_t argument, int64_t *members, size_t count);
