/* Carries a table of states through the lines of the rules. */
#pragma once

#include "boxcars/core/odds/rules/calculation.h"

/* Replaces the states with those after the lines from `first` up to `end`. States whose go or loop
 * is over pass through unchanged. */
typedef void states_function(calculation_type *calculation, size_t first, size_t end,
                             cases_type *states);

states_function states_run;
