#include "boxcars/core/dice.h"

/* Using 56 of the 64 bits turns away fewer than one word in 256. */
enum { USABLE_BITS = 56, KEY_BITS = 16 };

/* Multiplies the fraction by `range`, keeps the fractional part and returns the whole part. */
static inline uint32_t take(uint64_t *fraction, uint32_t range) {
#ifdef __SIZEOF_INT128__
    __extension__ unsigned __int128 product = (unsigned __int128)*fraction * range;
    uint64_t whole = (uint64_t)(product >> 64);
#else
    uint64_t whole = ((*fraction >> 32) * range + ((*fraction & UINT32_MAX) * range >> 32)) >> 32;
#endif
    *fraction *= range;
    return (uint32_t)whole;
}

dice_type dice_make_for_words(uint32_t sides, int per_word, int word_bits) {
    dice_type dice = {.sides = sides, .per_word = per_word, .combinations = 1};
    for (int i = 0; i < per_word; i++) {
        dice.combinations *= sides;
    }
    int unused_bits = 64 - word_bits;
    uint64_t spare_words =
        ((UINT64_MAX >> unused_bits) % dice.combinations + 1) % dice.combinations;
    dice.threshold = spare_words << unused_bits;
    return dice;
}

dice_type dice_make(uint32_t sides) {
    int per_word = 0;
    for (uint64_t room = UINT64_C(1) << USABLE_BITS; room >= sides && per_word < USABLE_BITS;
         room /= sides) {
        per_word++;
    }
    /* A multiple of four keeps pairs, and pairs of pairs, inside one word. */
    return dice_make_for_words(sides, per_word < 4 ? per_word : per_word - per_word % 4, 64);
}

static inline bool is_fair(const dice_type *dice, uint64_t word) {
    return word * dice->combinations >= dice->threshold;
}

static inline uint64_t next_fair_word(const dice_type *dice, xoshiro_type *state) {
    uint64_t word = xoshiro_next(state);
    while (!is_fair(dice, word)) {
        word = xoshiro_next(state);
    }
    return word;
}

bool dice_load(dice_type *dice, uint64_t word) {
    dice->word = word;
    dice->left = is_fair(dice, word) ? dice->per_word : 0;
    return dice->left > 0;
}

void dice_discard(dice_type *dice) {
    dice->left = 0;
}

uint32_t dice_draw(dice_type *dice, generator_type *generator) {
    if (generator->kind != GENERATOR_XOSHIRO) {
        return generator_sequence_below(generator, dice->sides);
    }
    while (dice->left == 0) {
        dice_load(dice, xoshiro_next(&generator->xoshiro));
    }
    dice->left--;
    return take(&dice->word, dice->sides);
}

int dice_roll(dice_type *dice, generator_type *generator) {
    return (int)dice_draw(dice, generator) + 1;
}

static uint16_t draw_key(dice_type *dice, generator_type *generator, int width) {
    uint32_t key = 0;
    for (int i = 0; i < width; i++) {
        key = key * dice->sides + dice_draw(dice, generator);
    }
    return (uint16_t)key;
}

/* The hot loop. It works on copies so that the compiler can keep them in registers. */
static inline void fill_from_words(const dice_type *shared, xoshiro_type *shared_state,
                                   uint32_t range, int keys_per_word, uint16_t *keys,
                                   size_t words) {
    const dice_type dice = *shared;
    xoshiro_type state = *shared_state;
    for (; words > 0; words--) {
        uint64_t word = next_fair_word(&dice, &state);
#pragma GCC unroll 5
        for (int i = 0; i < keys_per_word; i++) {
            *keys++ = (uint16_t)take(&word, range);
        }
    }
    *shared_state = state;
}

/* For keys that do not divide a word evenly: some take the end of one and the start of the next. */
static void fill_across_words(dice_type *dice, xoshiro_type *state, const uint32_t *powers,
                              int width, uint16_t *keys, size_t count) {
    uint64_t word = dice->word;
    int left = dice->left;
    for (size_t i = 0; i < count; i++) {
        uint32_t key = 0;
        int needed = width;
        if (left < width) {
            needed -= left;
            key = take(&word, powers[left]) * powers[needed];
            word = next_fair_word(dice, state);
            left = dice->per_word;
        }
        keys[i] = (uint16_t)(key + take(&word, powers[needed]));
        left -= needed;
    }
    dice->word = word;
    dice->left = left;
}

void dice_draw_keys(dice_type *dice, generator_type *generator, int width, uint16_t *keys,
                    size_t count) {
    if (generator->kind != GENERATOR_XOSHIRO || width > dice->per_word || width > KEY_BITS) {
        for (size_t i = 0; i < count; i++) {
            keys[i] = draw_key(dice, generator, width);
        }
        return;
    }
    uint32_t powers[KEY_BITS + 1] = {1};
    for (int i = 1; i <= width; i++) {
        powers[i] = powers[i - 1] * dice->sides;
    }
    xoshiro_type *state = &generator->xoshiro;
    size_t done = 0;
    if (dice->per_word % width == 0 && dice->left % width == 0) {
        size_t in_hand = (size_t)(dice->left / width);
        done = in_hand < count ? in_hand : count;
        fill_across_words(dice, state, powers, width, keys, done);
        int keys_per_word = dice->per_word / width;
        size_t words = (count - done) / (size_t)keys_per_word;
        /* Naming the common lengths lets the compiler unroll them. */
        if (keys_per_word == 4) {
            fill_from_words(dice, state, powers[width], 4, keys + done, words);
        } else if (keys_per_word == 5) {
            fill_from_words(dice, state, powers[width], 5, keys + done, words);
        } else {
            fill_from_words(dice, state, powers[width], keys_per_word, keys + done, words);
        }
        done += words * (size_t)keys_per_word;
    }
    fill_across_words(dice, state, powers, width, keys + done, count - done);
}
