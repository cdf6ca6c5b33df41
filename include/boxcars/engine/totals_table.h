/* A ledger's totals as the columns of a report, exact or cumulative as the view asks. */
#ifndef BOXCARS_ENGINE_TOTALS_TABLE_H
#define BOXCARS_ENGINE_TOTALS_TABLE_H

#include "boxcars/engine/counted_rolls.h"

/* The source of the cells below. It lasts as long as the report. */
typedef struct {
    counted_rolls_type *counted;
    accumulate_kind accumulate;
    const int64_t *positions; /* the table's totals, which may include some that these dice lack */
    uint64_t *counts_before;  /* for each row of the distribution, if cumulative */
} totals_type;

accumulate_kind totals_accumulation(view_kind view);

/* `positions` may be NULL for the ledger's own totals. */
totals_type *totals_make(report_type *report, counted_rolls_type *counted,
                         const int64_t *positions);

mpz_srcptr totals_ways(totals_type *totals, size_t row);
uint64_t totals_count(const totals_type *totals, size_t row);

cell_function totals_total_cell;
cell_function totals_odds_cell;
cell_function totals_actual_cell;
cell_function totals_count_cell;
cell_function totals_fraction_cell;

/* A table with its first column: Total, At least or At most. */
table_type *totals_start_table(report_type *report, totals_type *totals, size_t rows);

/* Shows more decimals if these dice have rare totals. */
void totals_choose_decimals(table_type *table, const counted_rolls_type *counted);

/* Total, Odds and Actual; with `shows_counts`, Count as well. */
void totals_report_table(report_type *report, counted_rolls_type *counted, bool shows_counts);

/* `dice`, `rolls` and `totals`. */
void totals_report_json(report_type *report, counted_rolls_type *counted, json_t *object);

#endif
