/* Which ordinary dice could have given some counts. The counts must be like their odds, and not
 * just within their range. */
#pragma once

#include "boxcars/support/arena.h"

#include <stdint.h>

/* What came up, where nobody has said what was rolled. */
typedef struct {
    text_list_type
        results; /* each once: whole numbers in plain digits, or words as the file has them */
    const uint64_t *counts; /* one for each; some may be 0 */
} found_counts_type;

/* The notation of ordinary dice that would often give such counts, the best first; at most three.
 */
text_list_type fitting_dice_find(found_counts_type found, arena_type *memory);
