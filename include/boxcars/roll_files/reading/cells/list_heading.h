/* The header of a list of rolls that Boxcars has written: roll, faces, total and perhaps label. It
 * is still known once a spreadsheet has saved it, or its user has moved or added columns. */
#pragma once

#include "boxcars/roll_files/reading/cells/cell.h"

typedef struct {
    size_t faces;
    size_t results; /* its label if it has one, and otherwise its total */
    bool has_labels;
} list_columns_type;

/* The separator in such a header, if one of the first few lines is one. Otherwise 0. */
char list_heading_separator(text_list_type lines);

/* The first of these rows that is such a header, or NULL. */
const row_type *list_heading_find(const row_type *rows, size_t count, list_columns_type *columns);
