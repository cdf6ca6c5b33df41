/* "And" and "or" skip their second side when the first has settled the answer, but a textbook's
 * tree has every stage. These are the ways in which a go would fall if nothing were skipped. */
#pragma once

#include "boxcars/core/rolling/outcomes.h"

/* Each way has the row of the played way that it stands for, and marks the dice that that skips.
 * There are none if nothing is skipped, if there would be too many, or if rolling the skipped dice
 * would change the odds. The list borrows from `played`. */
outcomes_type full_outcomes_list(const outcomes_type *played);
