/* Works out a node that rolls nothing, from a state. */
#pragma once

#include "boxcars/core/odds/rules/calculation.h"

/* Its total; or for a name, whatever its column holds. MISSING leaves a fault in the calculation,
 * which matters only if the go really comes to this node. */
int64_t known_value(calculation_type *calculation, size_t node, const int64_t *state);

/* Puts its members into an empty array. False for a fault. */
bool known_members(calculation_type *calculation, size_t node, const int64_t *state,
                   members_type *members);

/* One operation, whose node is blamed for any fault. */
int64_t known_operation(calculation_type *calculation, size_t node, int64_t left, int64_t right);
