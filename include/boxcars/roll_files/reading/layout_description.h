/* How a file was read, in words. */
#pragma once

#include "boxcars/roll_files/reading/layout.h"

/* "a tally, with results in "face" and counts in "count"". The caller frees it. Only a sum
 * needs the dice. */
char *layout_description_write(const layout_type *layout, const expression_type *dice);

/* The heading, or else the number, of each column that is read. */
text_list_type layout_description_columns(const layout_type *layout, arena_type *memory);

/* The same for those that are not read, though the sample has numbers in them. */
text_list_type layout_description_unread(const layout_type *layout, const sheet_type *sheet,
                                         arena_type *memory);
