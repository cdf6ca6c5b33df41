/* How a file was read, and what is wrong with a value in it, in words. */
#pragma once

#include "boxcars/roll_files/reading/shapes/layout.h"

#define LAYOUT_DESCRIPTION_OF_CLASS_SHEET "a class sheet, with a row of counts for each group"

/* "roll", "toss" or the like; "throw" if the dice are NULL. */
const char *layout_description_trial(const expression_type *dice);

/* "a tally, with results in column "Face" and counts in column "Count"". The caller frees it. */
char *layout_description_write(const layout_type *layout);

/* The heading, or else the number, of each of some columns. */
text_list_type layout_description_names(const file_table_type *table, const size_t *columns,
                                        size_t count, arena_type *memory);

/* Adds "line 3, column 2 (b): "7" cannot come up with d6, only 1 to 6". */
void layout_description_add_fault(const file_table_type *table, refusal_type refusal,
                                  text_type *text);

/* The columns' numbers from 1, as --column takes them. */
text_list_type layout_description_numbers(const size_t *columns, size_t count, arena_type *memory);
