/* Dice notation in words, because tools disagree on what some forms mean. */
#ifndef BOXCARS_CORE_READING_H
#define BOXCARS_CORE_READING_H

#include "boxcars/core/expression.h"

/* "four 6-sided dice, keeping the highest 3". The caller frees it. */
char *reading_of(const expression_type *expression);

/* A sentence for dice that may not mean what was meant, or NULL: a bare 20, or 5d10>=8, which
 * Roll20 reads as a count of dice. */
char *reading_hint(const expression_type *expression);

#endif
