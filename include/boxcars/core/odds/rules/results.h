/* Turns the states in which goes have ended into totals, and says what those stand for. */
#pragma once

#include "boxcars/core/odds/rules/calculation.h"
#include "boxcars/core/odds/rules/rules_odds.h"

/* There is at least one state. */
void results_gather(calculation_type *calculation, const cases_type *states, rules_odds_type *odds);
