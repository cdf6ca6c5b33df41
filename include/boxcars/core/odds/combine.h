/* The weights of an operation on two separate rolls. Each function replaces its first argument, and
 * returns false if cancelled or if the result has more than WEIGHTS_MOST_TOTALS totals. The caller
 * has checked that no total overflows and that nothing divides by zero. */
#pragma once

#include "boxcars/core/notation/expression.h"
#include "boxcars/core/odds/weights.h"
#include "boxcars/support/progress.h"

/* Any operation, by trying every pair of totals. */
bool combine_pairs(weights_type *result, const operation_type *operation, const weights_type *a,
                   const weights_type *b, progress_type *progress);

/* a + b, by the cheapest method. */
bool combine_sum(weights_type *result, const weights_type *a, const weights_type *b,
                 progress_type *progress);

/* A term that drops some of its dice. `die` holds the values of one, by which they are ranked. */
bool combine_kept(weights_type *result, const term_type *term, const weights_type *die,
                  progress_type *progress);

/* The same, if it drops one die; or one at each end, of an evenly weighted die with no gaps. */
bool combine_all_but_ends(weights_type *result, const term_type *term, const weights_type *die,
                          progress_type *progress);

/* `times` rolls of one die, added up. */
bool combine_repeated(weights_type *result, const weights_type *die, int times,
                      progress_type *progress);
