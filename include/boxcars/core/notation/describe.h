/* Dice notation and short rules in words, because tools disagree on what some forms mean. The
 * caller frees each text. */
#pragma once

#include "boxcars/core/notation/expression.h"

/* Gives words such as "four 6-sided dice, keeping the highest 3"; or NULL, for rules that are
 * clearer as written. */
char *describe_in_words(const expression_type *expression);

/* The dice in words if they can be put that way, or else the rules on one line. */
char *describe_dice(const expression_type *expression);

/* The rules as they were written; but if that was on one line, laid out on several. */
char *describe_listing(const expression_type *expression);

/* Gives a question such as "Will two 6-sided dice show the same face?"; or NULL, unless the result
 * is one test, and short. */
char *describe_question(const expression_type *expression);
