/* The test of `make plain`, which must object to each line marked "refused" and to no other. */
#include "boxcars/support/memory.h"

#include <gmp.h>
#include <stdbool.h>
#include <stdlib.h>

int examples_of_choices(int a, int b) {
    int sum = a > b ? a : b;
    sum += a > 0 ? CLAMPED(a, 1, b) : 0;
    sum += a > 0 ? 1 : b > 0 ? 2 : 3;      /* refused */
    sum += a > 0 ? abs(b > 0 ? a : b) : 0; /* refused */
    (a > 0 ? exit : _Exit)(sum);           /* refused */
    return sum;
}

int examples_of_truth_values(int a, int b, bool is_on, const int *list) {
    bool is_less = a < b;
    is_less = is_less == is_on || !a;
    int sum = is_less ? 1 : 0;
    int copy = is_on;         /* refused */
    int pair[] = {a, a == b}; /* refused */
    sum += a < b;             /* refused */
    sum += b - is_on;         /* refused */
    sum += b * !a;            /* refused */
    sum += -is_on;            /* refused */
    sum += list[a && b];      /* refused */
    sum += abs(a || b);       /* refused */
    sum += (int)is_on;        /* refused */
    sum += a > 0 ? is_on : b; /* refused */
    is_less |= is_on;         /* refused */
    a = is_less;              /* refused */
    if (a > 0) {
        return sum + copy + pair[1];
    }
    return sum > b; /* refused */
}

bool examples_of_library_macros(const mpq_t fraction, int a) {
    return mpq_sgn(fraction) > 0 && mpq_cmp_ui(fraction, 1, 1) < 0 &&
           mpq_cmp_si(fraction, a, 2) > 0;
}
