/* The values in a file that could not be counted: what is wrong with one, and what they have in
 * common, from which advice.h works out what would help. */
#pragma once

#include "boxcars/roll_files/reading/layout.h"

/* Starts zeroed. */
typedef struct {
    uint64_t count;
    skipped_type skipped;
    uint64_t faults[FAULT_KINDS];
    uint64_t words;
    uint64_t other_dice;       /* such as a line "d6", which heads any number of rolls */
    uint64_t other_table_line; /* the first that seems to belong to one, or 0 */
    uint64_t numbers; /* that are not results or faces; they lie from `lowest` to `highest` */
    int64_t lowest;
    int64_t highest;
    uint64_t joined_faces; /* such as 21, for a 2 and a 1 */
    phrase_type first_joined;
} bad_values_type;

void bad_values_add(bad_values_type *bad, refusal_type refusal, const file_options_type *options);

/* Adds "line 3, column 2 (b): "7" cannot come up with d6, only 1 to 6". A summary's fault must be
 * added by the caller, who knows the rows above it. */
void bad_values_describe(refusal_type refusal, const layout_type *layout,
                         const file_options_type *options, text_type *text);
