/* Sizes up an exact calculation without doing it, and refuses one that is beyond the limits. */
#pragma once

#include "boxcars/core/notation/expression.h"
#include "boxcars/core/odds/cost.h"
#include "boxcars/core/odds/meter.h"

/* Refuses dice that would be past the limits even with no other odds held.
 * node_seconds, if not NULL, receives the time of each node. Only plain dice can be sized up
 * beforehand: for rules the estimate is nothing, and they keep to a meter as they go. */
bool estimate_expression(const expression_type *expression, estimate_type *estimate,
                         double *node_seconds, problem_type *problem);

/* The refusals for a node with too many totals, and with one beyond 64 bits. Each returns false. */
bool estimate_refuse_totals(const expression_type *expression, const node_type *node,
                            problem_type *problem);
bool estimate_refuse_size(const expression_type *expression, const node_type *node,
                          problem_type *problem);

/* What is known of one part. Its number of totals lies between `fewest` and its bounds' count. */
typedef struct {
    bounds_type bounds;
    double fewest;
    cost_type cost;
} part_estimate_type;

/* These size up one part, and return false if a total could pass 64 bits. The estimate starts
 * zeroed; but for a pool it starts as that of one member, and the term gives only how many, and
 * which are kept or counted. */
bool estimate_term(const term_type *term, part_estimate_type *estimate);
bool estimate_pool(const term_type *term, part_estimate_type *estimate);
bool estimate_operation(const operation_type *operation, const part_estimate_type *a,
                        const part_estimate_type *b, part_estimate_type *estimate);
