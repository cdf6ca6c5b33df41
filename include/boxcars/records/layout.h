/* One way to read a sheet as rolls, and what each row then holds. */
#ifndef BOXCARS_RECORDS_LAYOUT_H
#define BOXCARS_RECORDS_LAYOUT_H

#include "boxcars/core/distribution.h"
#include "boxcars/records/sheet.h"

typedef enum { LAYOUT_ROLLS, LAYOUT_SUM, LAYOUT_TALLY, LAYOUT_WIDE, LAYOUT_UNKNOWN } layout_kind;

/* In the order of layout_kind, ended by NULL. */
extern const char *const layout_names[];

/* What the user has said about the files. */
typedef struct {
    const expression_type *expression;
    const distribution_type *distribution;
    layout_kind layout;
    const char *const *columns; /* names or numbers */
    size_t column_count;
    const char *const *filters; /* COLUMN=VALUE */
    size_t filter_count;
    bool skips_bad;
} request_type;

typedef struct {
    size_t column;
    const char *value;
} filter_type;

/* The part of a sheet that holds the data. */
typedef struct {
    const row_type *header; /* or NULL */
    uint64_t first_line;
    size_t width; /* of the widest row in the sample */
    size_t usual_width;
    bool is_below_header; /* this header, of numbers, lies under one of words */
    filter_type *filters;
    size_t filter_count;
} body_type;

typedef struct {
    layout_kind kind;
    body_type body;
    size_t *columns; /* for a tally: the results, then the counts */
    size_t column_count;
    /* If not NULL, a number in one of these columns, or past the width, must not be passed over:
     * the sample gave no reason to. */
    bool *is_watched;
} layout_type;

/* False for a title, a repeated header, or a row that a filter leaves out. */
bool body_includes(const body_type *body, const row_type *row);

/* The column's heading, or else its number. */
phrase_type body_column_name(const body_type *body, size_t column);

/* Receives what a row holds. Either function returns false to stop the reading. */
typedef struct {
    bool (*count)(void *context, size_t total_row, uint64_t times);
    bool (*refuse)(void *context, const row_type *row, size_t column, const char *reason);
    void *context;
} listener_type;

bool layout_read_row(const layout_type *layout, const request_type *request, const row_type *row,
                     const listener_type *listener);

#endif
