/* Finds where a sheet's titles end, which row is its header, and where its data starts. */
#pragma once

#include "boxcars/roll_files/reading/file_options.h"
#include "boxcars/roll_files/reading/sheet.h"

typedef struct {
    const row_type *header; /* or NULL */
    const row_type *first;  /* of the data; or the end of the sample, if there is none */
} table_start_type;

table_start_type header_search_find(sheet_type *sheet, layout_kind layout);

/* True for a row of numbers that go up by one, such as "Trial,11,12,13". */
bool header_search_counts_up(const row_type *row, size_t fewest);

/* How many of a row's cells are numbers, or words of the dice. */
size_t header_search_count_values(const row_type *row);
