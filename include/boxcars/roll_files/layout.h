/* One way to read a sheet as rolls, and what each row then holds. */
#pragma once

#include "boxcars/core/odds/distribution.h"
#include "boxcars/roll_files/data_rows.h"

typedef enum { LAYOUT_ROLLS, LAYOUT_SUM, LAYOUT_TALLY, LAYOUT_WIDE, LAYOUT_UNKNOWN } layout_kind;

/* In the order of layout_kind, ended by NULL. */
extern const char *const layout_names[];

/* What the user has said about the files. */
typedef struct {
    const expression_type *expression;
    const distribution_type *distribution;
    layout_kind layout;
    text_list_type columns; /* names or numbers */
    text_list_type filters; /* COLUMN=VALUE */
    bool skips_bad;
} file_options_type;

typedef struct {
    layout_kind kind;
    data_rows_type data;
    size_t *columns; /* for a tally: the results, then the counts */
    size_t column_count;
    /* If not NULL, a number in one of these columns, or past the width, must not be passed over:
     * the sample gave no reason to. */
    bool *is_watched;
} layout_type;

/* Receives what a row holds. Either function may be NULL, or return false to stop the reading. */
typedef struct {
    bool (*count)(void *context, size_t total_row, uint64_t times);
    bool (*refuse)(void *context, const row_type *row, size_t column, const char *reason);
    void *context;
    size_t refusals;
} listener_type;

bool layout_read_row(const layout_type *layout, const file_options_type *options,
                     const row_type *row, listener_type *listener);
