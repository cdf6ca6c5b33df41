/* size(only(r, < 6)) is count(r, < 6), which needs no list of what r holds. The rolls still use the
 * rules as they were, and so check this. */
#pragma once

#include "boxcars/core/notation/expression.h"

/* Gives rules with the same lines, names and odds. They borrow from the expression, and the rest
 * belongs to the arena. */
const expression_type *simpler_counts(const expression_type *expression, arena_type *memory);
