/* Marks a function that is compiled afresh for every caller, so that its tests on constant
 * arguments cost nothing. */
#pragma once

#define SPECIALISED static inline __attribute__((always_inline))
