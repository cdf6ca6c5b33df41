/* Odds can be quick for a game that would take for ever to play. */
#pragma once

#include "boxcars/core/odds/rules/calculation.h"

/* Once the odds are known: stops the work if one go would take too long, on average. */
void go_length_check(calculation_type *calculation);
