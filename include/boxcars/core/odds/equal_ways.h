/* The equally likely ways in which dice can fall, as a textbook counts them: 36 for two dice, 12
 * for a coin and a die, and 20 for two counters from a bag of five. */
#pragma once

#include "boxcars/core/notation/expression.h"

/* How many there are, with those that `given` throws away. It is 0 if what is rolled depends on
 * what comes up, if the faces have unequal shares such as 0.4, or if there are too many to read. */
uint64_t equal_ways_count(const expression_type *expression);

/* Why that is 0, as part of a sentence; or NULL if it is not. */
const char *equal_ways_lack(const expression_type *expression);
