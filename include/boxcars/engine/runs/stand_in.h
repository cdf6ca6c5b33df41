/* What stands in for secret dice: it tells what kind of thing they are, and no more. */
#pragma once

#include "boxcars/engine/runs/counted_rolls.h"

/* Replaces the rules and names in a copy of some dice. A title that a user wrote stays. The caller
 * frees the copy's new expression. */
void stand_in_replace_rules(counted_rolls_type *copy, const counted_rolls_type *secret);

/* "What is in the bag?" */
const char *stand_in_question(const counted_rolls_type *secret);
