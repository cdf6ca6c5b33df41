/* Works out a node that rolls nothing, from a state. */
#pragma once

#include "boxcars/core/odds/rules/calculation.h"

/* A node's total; or for a name, whatever its column holds. MISSING leaves a fault in the
 * calculation, which matters only if the go really comes to this node. */
int64_t known_value(calculation_type *calculation, size_t node, const int64_t *state);

/* Puts a node's members into an empty array. False for a fault. */
bool known_members(calculation_type *calculation, size_t node, const int64_t *state,
                   members_type *members);

/* True if the node is an `and` or an `or` that its left side decides alone. */
static inline bool known_settles(const node_type *node, int64_t left) {
    return (node->kind == NODE_OR && left != 0) || (node->kind == NODE_AND && left == 0);
}

/* One operation, whose node is blamed for any fault. */
int64_t known_operation(calculation_type *calculation, size_t node, int64_t left, int64_t right);
