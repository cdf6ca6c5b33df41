/* What one line does to a table of states. */
#pragma once

#include "boxcars/core/odds/rules/calculation.h"

/* A let, given or result; or for a loop, what comes before its first pass. */
void one_rule_run(calculation_type *calculation, size_t rule, cases_type *states);

/* What comes before each pass of a loop. The states that stop get STATUS_LEFT_LOOP. */
void one_rule_begin_pass(calculation_type *calculation, size_t rule, cases_type *states);
