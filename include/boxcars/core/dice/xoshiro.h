/* xoshiro256++, Blackman and Vigna's way to make random 64-bit words. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t words[4];
} xoshiro_type;

static inline uint64_t xoshiro_rotate(uint64_t word, int bits) {
    return (word << bits) | (word >> (64 - bits));
}

static inline uint64_t xoshiro_next(xoshiro_type *state) {
    uint64_t *words = state->words;
    uint64_t result = xoshiro_rotate(words[0] + words[3], 23) + words[0];
    uint64_t shifted = words[1] << 17;
    words[2] ^= words[0];
    words[3] ^= words[1];
    words[1] ^= words[2];
    words[0] ^= words[3];
    words[2] ^= shifted;
    words[3] = xoshiro_rotate(words[3], 45);
    return result;
}
