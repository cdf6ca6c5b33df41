/* What each column of a table seems to hold, going by the sample. */
#pragma once

#include "boxcars/roll_files/reading/file_table.h"
#include "boxcars/roll_files/reading/heading.h"

typedef struct {
    heading_kind heading;
    size_t filled;
    size_t numbers;
    size_t wholes;
    double sum;   /* of those */
    size_t words; /* of the dice */
    size_t runs;  /* of those, such as HTTH */
    size_t results;
    size_t faces;
    size_t joined;       /* numbers such as 35, whose digits could be the faces of whole rolls */
    bool is_open;        /* it may be read: --column names it, or names none and it is no label */
    bool is_row_numbers; /* these three are false of a column that --column names */
    bool is_sorted;      /* it never falls, as the numbers of groups do not */
    bool is_total;       /* of the columns beside it, or so far of the one before */
    bool lists_results;  /* in order and each once; or all of them, once or over and over */
    bool has_repeats;    /* of a result */
    bool is_shuffled;    /* it lists them, but not in order */
} file_column_type;

/* One for each column of the table. The memory belongs to the sheet's pass. */
file_column_type *column_survey_make(const file_table_type *table);

/* Most of a column is enough, so that one slip of the keys is an error, and does not hand the file
 * to the column beside it. */
static inline bool column_survey_is_most(size_t some, const file_column_type *column) {
    return 2 * some > column->filled;
}

/* True if so many values are not results that they cannot all be slips. */
static inline bool column_survey_are_counts(size_t results, size_t values) {
    return 20 * (values - results) > values;
}
