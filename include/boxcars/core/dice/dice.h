/* Fair dice of one kind, several from each random word.
 *
 * Think of the word as a fraction from 0 to 1. Multiply it by the number of sides: the whole part
 * is a face, and what is left is a new fraction for the next die. A few words are turned away so
 * that every run of faces is exactly as likely (Brackett-Rozinsky and Lemire's batched method). */
#pragma once

#include "boxcars/core/dice/generator.h"

#include <stddef.h>

typedef struct {
    uint32_t sides;
    int per_word;          /* how many dice one word gives */
    uint64_t combinations; /* sides to the power per_word */
    uint64_t threshold;    /* words whose last remainder is below this are turned away */
    uint64_t word;         /* what is left of the current word */
    int left;              /* how many dice the current word still holds */
} dice_type;

/* Sides may be 1 to 2^31. */
dice_type dice_make(uint32_t sides);

/* Makes dice for words that have only their top `word_bits` set. Such words are few enough for a
 * test to try them all. */
dice_type dice_make_for_words(uint32_t sides, int per_word, int word_bits);

/* Starts on a new word. False if the word must be turned away. */
bool dice_load(dice_type *dice, uint64_t word);

/* Call with the number of the next roll. If that starts a block, the generator starts afresh, and
 * each of `kinds` dice drops the rest of its word. */
void dice_seek(dice_type *dice, size_t kinds, generator_type *generator, uint64_t roll);

/* Rolls one die, and returns 0 to sides - 1. */
uint32_t dice_draw(dice_type *dice, generator_type *generator);

/* Rolls one die, and returns 1 to sides. */
int dice_roll(dice_type *dice, generator_type *generator);

static inline bool dice_is_fair(const dice_type *dice, uint64_t word) {
    return word * dice->combinations >= dice->threshold;
}
