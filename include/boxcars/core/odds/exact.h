/* Calculates the exact weights of dice notation. Nothing here rolls a die. */
#pragma once

#include "boxcars/core/notation/expression.h"
#include "boxcars/core/odds/chance.h"
#include "boxcars/core/odds/weights.h"
#include "boxcars/support/problem.h"
#include "boxcars/support/progress.h"

/* Fills a zeroed `result`. A failure leaves nothing to free. */
bool exact_calculate(const expression_type *expression, weights_type *result,
                     progress_type *progress, problem_type *problem);

/* The chance that some exploding die in a roll uses every extra roll that it is allowed. */
chance_type exact_cap_chance(const expression_type *expression);
