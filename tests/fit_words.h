/* What no sentence about some rules may hold. */
#pragma once

#include "boxcars/core/notation/expression.h"

/* The rules in words, or NULL. The test fails if those or their question are not fit to show. */
const char *fit_words_reading(const char *rules, const expression_type *expression);
