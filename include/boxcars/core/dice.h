/* Fair dice of one kind, several from each random word.
 *
 * Think of the word as a fraction from 0 to 1. Multiply it by the number of sides: the whole part
 * is a face, and what is left is a new fraction for the next die. A few words are turned away so
 * that every run of faces is exactly as likely (Brackett-Rozinsky and Lemire's batched method). */
#ifndef BOXCARS_CORE_DICE_H
#define BOXCARS_CORE_DICE_H

#include "boxcars/core/generator.h"

typedef struct {
    uint32_t sides;
    int per_word;          /* how many dice one word gives */
    uint64_t combinations; /* sides to the power per_word */
    uint64_t threshold;    /* words whose last remainder is below this are turned away */
    uint64_t word;         /* what is left of the current word */
    int left;              /* how many dice that still holds */
} dice_type;

/* Sides may be 1 to 2^31. */
dice_type dice_make(uint32_t sides);

/* The same, for words that have only their top `word_bits` set: few enough to try them all. */
dice_type dice_make_for_words(uint32_t sides, int per_word, int word_bits);

/* Starts on a new word. False if the word must be turned away. */
bool dice_load(dice_type *dice, uint64_t word);

/* Drops the rest of the current word, as at the start of a block. */
void dice_discard(dice_type *dice);

/* Rolls one die, and returns 0 to sides - 1. */
uint32_t dice_draw(dice_type *dice, generator_type *generator);

/* Rolls one die, and returns 1 to sides. */
int dice_roll(dice_type *dice, generator_type *generator);

/* Multiplies the fraction by a 32-bit `range`, keeps the fractional part and returns the whole
 * part. */
static inline uint64_t dice_take(uint64_t *fraction, uint64_t range) {
#if defined(__x86_64__)
    /* The same as the next case, which GCC slows by a third by passing it through memory. */
    uint64_t whole = 0;
    __asm__("mulq %2" : "+a"(*fraction), "=d"(whole) : "r"(range) : "cc");
#elif defined(__SIZEOF_INT128__)
    __extension__ unsigned __int128 product = (unsigned __int128)*fraction * range;
    uint64_t whole = (uint64_t)(product >> 64);
    *fraction = (uint64_t)product;
#else
    uint64_t whole = ((*fraction >> 32) * range + ((*fraction & UINT32_MAX) * range >> 32)) >> 32;
    *fraction *= range;
#endif
    return whole;
}

static inline bool dice_is_fair(const dice_type *dice, uint64_t word) {
    return word * dice->combinations >= dice->threshold;
}

#endif
