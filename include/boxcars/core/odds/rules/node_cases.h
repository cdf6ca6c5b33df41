/* The odds of one node, in one state. */
#pragma once

#include "boxcars/core/odds/rules/calculation.h"

/* A column for each query of the request. The table lasts until memo_trim. */
const cases_type *node_cases_find(calculation_type *calculation, size_t node, const int64_t *state,
                                  request_type request);
