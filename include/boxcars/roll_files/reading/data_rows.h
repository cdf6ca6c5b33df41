/* Which of a sheet's rows are data. */
#pragma once

#include "boxcars/roll_files/reading/sheet.h"

typedef struct {
    size_t column;
    cell_type value;
} filter_type;

/* The part of a sheet that holds the data. */
typedef struct {
    const row_type *header; /* or NULL */
    const row_type *lead;   /* the row just above the data, even if it heads no columns; or NULL */
    uint64_t first_line;
    size_t width; /* of the widest row in the sample */
    size_t usual_width;
    bool is_below_header; /* this header, of numbers, lies under one of words */
    bool has_words;       /* for its results */
    filter_type *filters;
    size_t filter_count;
} data_rows_type;

/* LINE_ROLLS for data; otherwise a title, a heading, or a row that a filter leaves out. */
line_kind data_rows_classify(const data_rows_type *data, const row_type *row);

/* True if the texts are the same but for their digits, as two dates are. */
bool data_rows_are_alike(const char *text, const char *other);

/* True if the row goes on from a heading, as "Session 2" or "Trial,11,12,13" does. */
bool data_rows_follow_on(const row_type *heading, const row_type *row);

/* True if the rows have the same whole numbers, in the same columns. */
bool data_rows_share_numbers(const row_type *row, const row_type *other);

/* The column's heading, or else its number. */
phrase_type data_rows_column_name(const data_rows_type *data, size_t column);
