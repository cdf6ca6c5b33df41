/* Calculates the exact weights of dice notation. Nothing here rolls a die. */
#ifndef BOXCARS_CORE_EXACT_H
#define BOXCARS_CORE_EXACT_H

#include "boxcars/core/chance.h"
#include "boxcars/core/expression.h"
#include "boxcars/core/weights.h"
#include "boxcars/support/problem.h"
#include "boxcars/support/watch.h"

/* Fills a zeroed `result`. A failure leaves nothing to free. */
bool exact_calculate(const expression_type *expression, weights_type *result, watch_type *watch,
                     problem_type *problem);

/* The chance that some exploding die in a roll uses every extra roll that it is allowed. */
chance_type exact_cap_chance(const expression_type *expression);

#endif
