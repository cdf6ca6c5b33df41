/* Counted rolls as the columns of a table, exact or cumulative as the view asks. */
#pragma once

#include "boxcars/core/statistics/statistics.h"
#include "boxcars/engine/runs/run_parts.h"

/* The source of the cells of a table of totals. */
typedef struct {
    const counted_rolls_type *counted;
    accumulate_kind accumulate;
    const int64_t *positions; /* the table's totals, which may include some that these dice lack */
    size_t cursor;            /* the row of the distribution that was last added up to */
    uint64_t count_before;    /* the rolls in the rows before that */
    phrase_type label;        /* of the cell that was last fetched */
} totals_type;

/* `positions` may be NULL for the dice's own totals. */
totals_type *totals_table_source(arena_type *memory, const view_type *view,
                                 const counted_rolls_type *counted, const int64_t *positions);

mpz_srcptr totals_table_ways(const totals_type *totals, size_t row);
uint64_t totals_table_count(totals_type *totals, size_t row);

/* Whether the reader is seeing the last roll of these dice join its total. */
bool totals_table_has_landed(const report_type *report, const counted_rolls_type *counted);

/* How many decimals an expected count is worth, among this many rolls: one, and later none. */
enum { TOTALS_TABLE_MOST_ROLLS_IN_TENTHS = 9999 };
int totals_table_count_decimals(uint64_t rolls);

/* A count minus what is expected: in rolls, or in percentage points. */
value_type totals_table_gap(const counted_rolls_type *counted, size_t row);
value_type totals_table_gap_in_points(const counted_rolls_type *counted, size_t row);

/* Cells, whose source is a totals_type. */
value_function totals_table_total_cell;
value_function totals_table_count_cell;
value_function totals_table_expected;
value_function totals_table_ways_cell;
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

/* The label that programs get for a word, or for the answer to a test. */
value_type totals_table_word(const labels_type *labels, int64_t total);

/* Shows more decimals if these dice have rare totals. */
void totals_table_choose_decimals(table_type *table, const counted_rolls_type *counted);

/* The headings of the usual table. With no `count`, only a large screen has that column. */
typedef struct {
    const char *total;
    const char *count;
    const char *odds;
    const char *actual;
    int count_flags;
    bool has_own_counts;  /* the view adds Count and Expected itself */
    bool lacks_fractions; /* the odds have been rounded, so there are no exact ones to give */
} totals_headings_type;

/* The headings that the run's experiment wants in the views that it shares with others. */
totals_headings_type totals_table_usual_headings(const run_type *run);

table_type *totals_table_add(report_type *report, const counted_rolls_type *counted,
                             totals_headings_type headings);

/* The two halves of totals_table_add, for a view that puts its own columns after Actual. */
table_type *totals_table_begin(report_type *report, totals_type *totals,
                               totals_headings_type headings);
void totals_table_finish(report_type *report, table_type *table, totals_type *totals,
                         totals_headings_type headings);

/* The chance of the result in one row of the dice's own distribution. */
value_type totals_table_chance_of_row(const counted_rolls_type *counted, size_t row);

/* How many equally likely ways the dice have to fall, or 0 if those are not to be shown. */
uint64_t totals_table_all_ways(const counted_rolls_type *counted);

/* Call it before each set's columns are added. More than a few sets make a table in two parts. */
void totals_table_start_set(table_type *table, size_t set, size_t count);
