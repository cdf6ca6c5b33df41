#include "boxcars/core/rolling/bulk_rolls.h"

#include "boxcars/support/memory.h"
#include "boxcars/support/multiply.h"
#include "boxcars/support/specialised.h"

/* The specialised loops below are where Boxcars spends its time. */

/* Tells the compiler that a condition is seldom true, so that it makes the other case fast. */
#define RARELY(condition) (__builtin_expect((condition) ? 1 : 0, 0) != 0)

enum { KEY_BITS = 16 };

typedef enum { DESTINATION_STORES, DESTINATION_COUNTS, DESTINATION_COUNTS_SLOTS } destination_kind;

/* Where keys go. */
typedef struct {
    destination_kind kind;
    uint16_t *keys;
    const uint8_t *slots;
    counter_type *counters;
} destination_type;

SPECIALISED void put(destination_type *to, uint64_t key) {
    if (to->kind == DESTINATION_STORES) {
        *to->keys++ = (uint16_t)key;
    } else if (to->kind == DESTINATION_COUNTS) {
        counter_increment(&to->counters[key]);
    } else {
        counter_increment(&to->counters[to->slots[key]]);
    }
}

SPECIALISED uint64_t next_fair_word(const dice_type *dice, xoshiro_type *state) {
    uint64_t word = xoshiro_next(state);
    while (RARELY(!dice_is_fair(dice, word))) {
        word = xoshiro_next(state);
    }
    return word;
}

SPECIALISED void draw_whole_words(const dice_type *dice, xoshiro_type *state, uint64_t range,
                                  int keys_per_word, size_t words, destination_type *to) {
    for (; words > 0; words--) {
        uint64_t word = next_fair_word(dice, state);
#pragma GCC unroll 5
        for (int i = 0; i < keys_per_word; i++) {
            put(to, multiply_fraction(&word, range));
        }
    }
}

/* A key may take the end of one word and the start of the next. */
SPECIALISED void draw_across_words(dice_type *dice, xoshiro_type *state, const uint32_t *powers,
                                   int width, size_t count, destination_type *to) {
    for (; count > 0; count--) {
        uint64_t key = 0;
        int needed = width;
        if (dice->left < width) {
            needed -= dice->left;
            key = multiply_fraction(&dice->word, powers[dice->left]) * powers[needed];
            dice->word = next_fair_word(dice, state);
            dice->left = dice->per_word;
        }
        put(to, key + multiply_fraction(&dice->word, powers[needed]));
        dice->left -= needed;
    }
}

SPECIALISED void draw_singly(dice_type *dice, generator_type *generator, int width, size_t count,
                             destination_type *to) {
    for (; count > 0; count--) {
        uint32_t key = 0;
        for (int i = 0; i < width; i++) {
            key = key * dice->sides + dice_draw(dice, generator);
        }
        put(to, key);
    }
}

SPECIALISED void draw(dice_type *shared, generator_type *generator, int width, size_t count,
                      destination_type to) {
    if (generator->kind != GENERATOR_XOSHIRO || width > shared->per_word || width > KEY_BITS) {
        draw_singly(shared, generator, width, count, &to);
        return;
    }
    /* The work is done on copies, which the compiler can keep in registers. */
    dice_type dice = *shared;
    xoshiro_type state = generator->xoshiro;
    uint32_t powers[KEY_BITS + 1] = {1};
    for (int i = 1; i <= width; i++) {
        powers[i] = powers[i - 1] * dice.sides;
    }
    if (dice.per_word % width == 0 && dice.left % width == 0) {
        size_t in_hand = SMALLER((size_t)(dice.left / width), count);
        draw_across_words(&dice, &state, powers, width, in_hand, &to);
        int keys_per_word = dice.per_word / width;
        size_t words = (count - in_hand) / (size_t)keys_per_word;
        /* Naming the common lengths lets the compiler unroll them. */
        if (keys_per_word == 4) {
            draw_whole_words(&dice, &state, powers[width], 4, words, &to);
        } else if (keys_per_word == 5) {
            draw_whole_words(&dice, &state, powers[width], 5, words, &to);
        } else {
            draw_whole_words(&dice, &state, powers[width], keys_per_word, words, &to);
        }
        count = (count - in_hand) % (size_t)keys_per_word;
    }
    draw_across_words(&dice, &state, powers, width, count, &to);
    *shared = dice;
    generator->xoshiro = state;
}

void bulk_rolls_draw(dice_type *dice, generator_type *generator, int width, uint16_t *keys,
                     size_t count) {
    draw(dice, generator, width, count,
         (destination_type){.kind = DESTINATION_STORES, .keys = keys});
}

void bulk_rolls_count(dice_type *dice, generator_type *generator, int width, const uint8_t *slots,
                      counter_type *counters, size_t count) {
    if (slots == NULL) {
        draw(dice, generator, width, count,
             (destination_type){.kind = DESTINATION_COUNTS, .counters = counters});
    } else {
        draw(dice, generator, width, count,
             (destination_type){DESTINATION_COUNTS_SLOTS, NULL, slots, counters});
    }
}
