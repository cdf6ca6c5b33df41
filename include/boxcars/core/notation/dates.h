/* Dice of 365 sides, read as the days of a year. */
#pragma once

#include "boxcars/core/notation/expression.h"

enum { DATES_WIDTH = 6 };

/* True if the rules ask for dates, have no loop, and roll nothing but plain dice of 365 sides. */
bool dates_fit(const expression_type *expression);

/* "1 Jan" for day 1, and so on to "31 Dec" for day 365. */
phrase_type dates_text(int64_t day);
