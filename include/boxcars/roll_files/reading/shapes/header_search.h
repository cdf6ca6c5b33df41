/* Finds where a sheet's titles end, which row is its header, and where its data starts. */
#pragma once

#include "boxcars/roll_files/reading/cells/sheet.h"
#include "boxcars/roll_files/reading/shapes/file_options.h"

typedef struct {
    const row_type *header; /* or NULL */
    const row_type *first;  /* of the data; or the end of the sample, if there is none */
} table_start_type;

table_start_type header_search_find(sheet_type *sheet, layout_kind layout);
