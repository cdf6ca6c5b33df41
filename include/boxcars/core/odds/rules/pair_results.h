/* Gives each pair of results a total and a label, as results.h does for words. */
#pragma once

#include "boxcars/core/odds/rules/calculation.h"
#include "boxcars/core/odds/rules/rules_odds.h"

/* Each total of the weights must be a list of the two values. */
void pair_results_number(calculation_type *calculation, rules_odds_type *odds);
