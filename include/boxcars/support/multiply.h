/* A 64-bit word as a fraction from 0 to 1, multiplied by a whole number. Rolling in bulk spends
 * most of its time here. */
#pragma once

#include <stdint.h>

/* Keeps the fractional part and returns the whole part. The range must fit in 32 bits. */
static inline uint64_t multiply_fraction(uint64_t *fraction, uint64_t range) {
#if defined(__x86_64__)
    /* This is a 128-bit product too. GCC makes the plain C below a third slower, by passing it
     * through memory. */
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
