/* The weights of an operation on two separate rolls. Each function replaces its first argument, and
 * returns false if the meter has stopped it, as it does past METER_MOST_ROWS totals. The caller
 * has checked that no total overflows and that nothing divides by zero. */
#pragma once

#include "boxcars/core/notation/expression.h"
#include "boxcars/core/odds/cost.h"
#include "boxcars/core/odds/meter.h"

/* Any operation, by trying every pair of totals. */
bool combine_pairs(weights_type *result, const operation_type *operation, const weights_type *a,
                   const weights_type *b, meter_type *meter);

/* a + b, by the cheapest method. */
bool combine_sum(weights_type *result, const weights_type *a, const weights_type *b,
                 meter_type *meter);

/* A term that drops some of its dice. `die` holds the values of one, by which they are ranked. */
bool combine_kept(weights_type *result, const term_type *term, const weights_type *die,
                  meter_type *meter);

/* A term that drops some of its dice, by METHOD_POWERS. The dice are added up, and not counted. */
bool combine_all_but_ends(weights_type *result, const term_type *term, const weights_type *die,
                          meter_type *meter);

/* `times` rolls of one die, added up. Its bounds come from bounds_of_member. */
bool combine_repeated(weights_type *result, const weights_type *die, bounds_type bounds, int times,
                      meter_type *meter);

/* weights_merge, unless the meter has stopped. This alone adds to its first argument. */
bool combine_merge(weights_type *sum, const weights_type *part, int64_t shift, const mpz_t factor,
                   meter_type *meter);
