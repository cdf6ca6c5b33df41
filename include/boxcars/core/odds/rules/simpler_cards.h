/* Rules that draw cards, written again so that their odds are quicker to find. The rolls still use
 * the rules as they were, and so check this. */
#pragma once

#include "boxcars/core/notation/expression.h"

/* Gives rules with the same lines, names and odds. They borrow from the expression, and the rest
 * belongs to the arena. Rules with no pack are given back as they are. */
const expression_type *simpler_cards(const expression_type *expression, arena_type *memory);
