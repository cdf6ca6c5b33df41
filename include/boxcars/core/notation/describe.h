/* Dice and rules in words. Only shapes that can be said plainly get any, and the rest are better
 * shown as they were typed. The caller frees each text. */
#pragma once

#include "boxcars/core/notation/expression.h"

/* All that the rules say, or NULL. For a test it is a question, after any spinner or bag that the
 * question points to. Otherwise it is a phrase, such as "the product of two 6-sided dice". */
char *describe_in_words(const expression_type *expression);

/* The dice in words if they can be put that way, or else the rules on one line. */
char *describe_dice(const expression_type *expression);

/* Gives a question such as "Will both counters be red?"; or NULL. */
char *describe_question(const expression_type *expression);

/* What is rolled, such as "two 6-sided dice"; or NULL. Any rules that have a question have this. */
char *describe_things(const expression_type *expression);

/* The one test that is the result, with any `given`, as they were typed; or NULL. */
char *describe_typed_test(const expression_type *expression);

/* The rules as they were written; but if that was on one line, laid out on several. */
char *describe_listing(const expression_type *expression);
