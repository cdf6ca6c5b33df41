/* Dice in bulk: the very same that dice_draw would roll, but several to a multiplication.
 *
 * A key holds `width` dice as the digits of a number in base `sides`, first die highest. It must
 * fit in 16 bits. */
#pragma once

#include "boxcars/core/dice/counter.h"
#include "boxcars/core/dice/dice.h"

void bulk_rolls_draw(dice_type *dice, generator_type *generator, int width, uint16_t *keys,
                     size_t count);

/* Counts each key in counters[slots[key]], or in counters[key] if `slots` is NULL. */
void bulk_rolls_count(dice_type *dice, generator_type *generator, int width, const uint8_t *slots,
                      counter_type *counters, size_t count);
