/* How every calculation of rules begins and ends. */
#pragma once

#include "boxcars/core/odds/rules/calculation.h"

/* The calculation must not move afterwards. Returns the one state that a go starts in. */
cases_type calculating_begin(calculation_type *calculation, const expression_type *expression,
                             progress_type *progress, problem_type *problem);

/* Frees the calculation and the states. False, with the problem, if the work was stopped. */
bool calculating_finish(calculation_type *calculation, cases_type *states);

/* Stops the work, because "given" throws away every go. */
void calculating_refuse_none_kept(calculation_type *calculation);
