/* The rolls in a pasted block, in their order. It is read just as a file of that text would be. */
#pragma once

#include "boxcars/roll_files/reading/cells/results.h"

/* Starts zeroed. The caller frees the totals, whatever happens. */
typedef struct {
    int64_t *totals;
    size_t count;
    size_t capacity;
    phrase_type left_out; /* such as "the header and column "Trial""; or empty */
} pasted_rolls_type;

void pasted_rolls_add(pasted_rolls_type *rolls, int64_t total);

/* Fails for a table of counts too, since their order would have to be made up. */
bool pasted_rolls_read(const char *text, rolled_type rolled, pasted_rolls_type *rolls,
                       problem_type *problem);
