/* One way to read a sheet as rolls, and what each row then holds. */
#pragma once

#include "boxcars/core/statistics/verdict.h"
#include "boxcars/roll_files/reading/data_rows.h"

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
    const char *by; /* the column to split the rolls by, or NULL */
    bool is_one_of_many;
} file_options_type;

#define NO_COLUMN SIZE_MAX

typedef struct {
    layout_kind kind;
    data_rows_type data;
    size_t *columns; /* for a tally: the results, then the counts */
    size_t column_count;
    /* If not NULL, a number in one of these columns, or past the width, must not be passed over:
     * the sample gave no reason to. */
    bool *is_watched;
    size_t stride;    /* between tallies that stand side by side, each with its own results; or 0 */
    size_t by_column; /* these two may be NO_COLUMN */
    size_t dice_column; /* it says which dice each row is of */
    bool is_class_sheet;
} layout_type;

typedef enum {
    FAULT_RESULT,  /* the dice cannot make it */
    FAULT_SUM,     /* nor the sum of the row */
    FAULT_MIXTURE, /* nor its words together */
    FAULT_FACE,
    FAULT_COUNT,
    FAULT_THOUSANDS,
    FAULT_SPLIT_COUNT,
    FAULT_NO_HEADING,
    FAULT_NO_RESULT, /* a count, under a heading that is not a result */
    FAULT_OTHER_DICE,
    FAULT_SUMMARY, /* see summary_rows.h */
    FAULT_DITTO,   /* and for the rest, row_place.h */
    FAULT_ABOVE_HEADER,
    FAULT_OTHER_TABLE,
    FAULT_OTHER_TITLE,
    FAULT_KINDS,
} fault_kind;

/* A value that cannot be counted. */
typedef struct {
    fault_kind fault;
    const row_type *row;
    size_t column;
    int64_t sum; /* for FAULT_SUM */
    skipped_type skipped;
} refusal_type;

/* Receives what a row holds. Either function may be NULL, or return false to stop the reading. */
typedef struct {
    bool (*count)(void *context, size_t column, size_t total_row, uint64_t times);
    bool (*refuse)(void *context, refusal_type refusal);
    void *context;
    size_t values; /* that were good, even a count of 0 */
    size_t refusals;
} listener_type;

bool layout_read_row(const layout_type *layout, const file_options_type *options,
                     const row_type *row, listener_type *listener);

/* In a tally, the column of results that goes with the layout's column of counts at `index`. */
static inline size_t layout_results_for(const layout_type *layout, size_t index) {
    return layout->columns[0] + (index - 1) * layout->stride;
}

/* False if nothing in the column can change how its row is counted. */
bool layout_heeds_column(const layout_type *layout, size_t column);
