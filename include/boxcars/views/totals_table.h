/* Counted rolls as the columns of a table, exact or cumulative as the view asks. */
#pragma once

#include "boxcars/core/statistics/statistics.h"
#include "boxcars/engine/runs/counted_rolls.h"
#include "boxcars/report/document.h"

/* The source of the cells below. */
typedef struct {
    const counted_rolls_type *counted;
    accumulate_kind accumulate;
    const int64_t *positions; /* the table's totals, which may include some that these dice lack */
    size_t cursor;            /* a row of the distribution, and the rolls before it */
    uint64_t count_before;
    phrase_type label; /* of the cell that was last fetched */
} totals_type;

/* `positions` may be NULL for the dice's own totals. */
totals_type *totals_table_source(arena_type *memory, const view_type *view,
                                 const counted_rolls_type *counted, const int64_t *positions);

/* True if the dice fall in equally likely ways, few enough to be worth counting. */
bool totals_table_has_ways(const counted_rolls_type *counted);

mpz_srcptr totals_table_ways(const totals_type *totals, size_t row);
uint64_t totals_table_count(totals_type *totals, size_t row);

/* A count minus what is expected: in rolls, or in percentage points. */
value_type totals_table_gap(const counted_rolls_type *counted, size_t row, bool in_points);

value_function totals_table_odds;
value_function totals_table_actual;
value_function totals_table_fraction;

/* A table with its first column, headed Total or the like, At least or At most unless a heading is
 * given. */
table_type *totals_table_start(report_type *report, totals_type *totals, size_t rows,
                               const char *heading);

/* Ends a table with the label of each total, for programs. Plain numbers have none. */
void totals_table_add_labels(table_type *table, totals_type *totals);

/* A total as programs get it: words count from 1, and an average is a decimal. */
value_type totals_table_total(const labels_type *labels, int64_t total);

/* Shows more decimals if these dice have rare totals. */
void totals_table_choose_decimals(table_type *table, const counted_rolls_type *counted);

/* The headings of the usual table. With no `count`, only a large screen has that column. */
typedef struct {
    const char *total;
    const char *count;
    const char *odds;
    const char *actual;
    int count_flags;
} totals_headings_type;

table_type *totals_table_add(report_type *report, const counted_rolls_type *counted,
                             totals_headings_type headings);

/* `totals` */
void totals_table_rows_json(document_type *document, json_t *object,
                            const counted_rolls_type *counted, bool has_fractions);

/* `rolls`, `totals` and `average`; and the same after `dice`. */
void totals_table_counts_json(document_type *document, json_t *object,
                              const counted_rolls_type *counted);
void totals_table_json(document_type *document, json_t *object, const counted_rolls_type *counted);

/* `reading`, and any `title`. */
void totals_table_reading_json(document_type *document, json_t *object,
                               const counted_rolls_type *counted);

/* Those, with the dice in words, their mean and spread, and the fit. */
void totals_table_odds_json(document_type *document, json_t *object,
                            const counted_rolls_type *counted);
void totals_table_fit_json(json_t *object, fit_type fit);
