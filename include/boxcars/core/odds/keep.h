/* The weights of a term that drops some of its dice. */
#pragma once

#include "boxcars/core/notation/expression.h"
#include "boxcars/core/odds/weights.h"
#include "boxcars/support/progress.h"

/* `die` holds the values of one die, by which the dice are ranked. Fails as in combine.h. */
bool keep_calculate(weights_type *result, const term_type *term, const weights_type *die,
                    progress_type *progress);
