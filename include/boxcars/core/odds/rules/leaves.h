/* The fast methods for plain dice, with their results as tables. Each blames its node for what it
 * refuses. */
#pragma once

#include "boxcars/core/odds/rules/calculation.h"

/* A term's total. With `member`, the members are those and not the term's own dice. */
cases_type leaves_total(calculation_type *calculation, size_t node, const term_type *term,
                        const cases_type *member);

/* An operation on two separate values. For one operand, give it twice. */
cases_type leaves_operation(calculation_type *calculation, size_t node, const cases_type *left,
                            const cases_type *right);
