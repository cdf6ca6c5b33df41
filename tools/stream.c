/* Writes the rolls of seed 1 as raw bytes for dieharder, until it stops reading.
 *
 * Each roll is two 256-sided dice, a byte each. They come through the same batched draw as any
 * other dice, with a new block every 65,536 rolls, so the joins are tested too. */
#include "boxcars/core/rolling/bulk_rolls.h"

#include <stdio.h>

int main(void) {
    static uint16_t rolls[GENERATOR_BLOCK_ROLLS];
    generator_type generator = generator_make(GENERATOR_XOSHIRO, 1, 0);
    dice_type dice = dice_make(256);
    uint64_t block = 0;
    do {
        dice_seek(&dice, 1, &generator, block++ * GENERATOR_BLOCK_ROLLS);
        bulk_rolls_draw(&dice, &generator, 2, rolls, GENERATOR_BLOCK_ROLLS);
    } while (fwrite(rolls, sizeof rolls, 1, stdout) == 1);
    return 0;
}
