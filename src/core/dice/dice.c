#include "boxcars/core/dice/dice.h"

#include "boxcars/support/multiply.h"

/* Using 56 of the 64 bits turns away fewer than one word in 256. */
enum { USABLE_BITS = 56 };

dice_type dice_make_for_words(uint32_t sides, int per_word, int word_bits) {
    dice_type dice = {.sides = sides, .per_word = per_word, .combinations = 1};
    for (int i = 0; i < per_word; i++) {
        dice.combinations *= sides;
    }
    int unused_bits = 64 - word_bits;
    /* This is 2^word_bits % combinations, found in two steps because 2^64 does not fit. */
    uint64_t spare_words =
        ((UINT64_MAX >> unused_bits) % dice.combinations + 1) % dice.combinations;
    dice.threshold = spare_words << unused_bits;
    return dice;
}

dice_type dice_make(uint32_t sides) {
    int per_word = 0;
    uint64_t room = UINT64_C(1) << USABLE_BITS;
    while (room >= sides && per_word < USABLE_BITS) {
        room /= sides;
        per_word++;
    }
    /* A multiple of four keeps pairs, and pairs of pairs, inside one word. */
    if (per_word >= 4) {
        per_word -= per_word % 4;
    }
    return dice_make_for_words(sides, per_word, 64);
}

bool dice_load(dice_type *dice, uint64_t word) {
    dice->word = word;
    dice->left = dice_is_fair(dice, word) ? dice->per_word : 0;
    return dice->left > 0;
}

void dice_seek(dice_type *dice, size_t kinds, generator_type *generator, uint64_t roll) {
    if (roll % GENERATOR_BLOCK_ROLLS == 0) {
        generator_start_block(generator, roll / GENERATOR_BLOCK_ROLLS);
        for (size_t i = 0; i < kinds; i++) {
            dice[i].left = 0;
        }
    }
}

uint32_t dice_draw(dice_type *dice, generator_type *generator) {
    if (generator->kind != GENERATOR_XOSHIRO) {
        return generator_sequence_below(generator, dice->sides);
    }
    while (dice->left == 0) {
        dice_load(dice, xoshiro_next(&generator->xoshiro));
    }
    dice->left--;
    return (uint32_t)multiply_fraction(&dice->word, dice->sides);
}

int dice_roll(dice_type *dice, generator_type *generator) {
    return (int)dice_draw(dice, generator) + 1;
}
