/* Dice notation in words, because tools disagree on what some forms mean. */
#pragma once

#include "boxcars/core/notation/expression.h"

/* "four 6-sided dice, keeping the highest 3". The caller frees it. */
char *describe_dice(const expression_type *expression);

/* A sentence for dice that may not mean what was meant, or NULL: a bare 20, or 5d10>=8, which
 * Roll20 reads as a count of dice. */
char *describe_hint(const expression_type *expression);
