/* Headers that are made of numbers: the results of a wide table, or the numbers of the trials. */
#pragma once

#include "boxcars/roll_files/reading/cells/results.h"

/* True for a row of at least so many numbers that go up by one, such as "Trial,11,12,13". */
bool number_header_counts_up(const row_type *row, size_t fewest);

/* What is known about the place of a row. */
typedef enum {
    PLACE_AT_TOP,
    PLACE_UNDER_HEADER, /* of words */
    PLACE_ABOVE_COUNTS, /* at the top of a table that the user has called wide */
} header_place_kind;

/* The row must have another after it. The shorter it is, the more easily rolls could make it by
 * luck, and the more has to speak for it. */
bool number_header_is_one(const results_type *results, const row_type *row,
                          header_place_kind place);
