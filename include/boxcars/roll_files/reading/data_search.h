/* Finds where a sheet's titles end, which row is its header, and where its data starts. */
#pragma once

#include "boxcars/roll_files/reading/data_rows.h"

typedef enum {
    HEADER_OF_WORDS,
    HEADER_OF_NUMBERS, /* as in a wide table: a first row of numbers is taken for it */
    HEADER_ON_TOP,     /* the first row, whatever it holds */
} header_kind;

data_rows_type data_search_find(sheet_type *sheet, header_kind header);
