/* Takes a sheet's rows in turn, once its layout is known: counts each, leaves it out, or refuses
 * it. */
#pragma once

#include "boxcars/roll_files/reading/bad_values.h"
#include "boxcars/roll_files/reading/file_counts.h"
#include "boxcars/roll_files/reading/file_split.h"
#include "boxcars/roll_files/reading/known_lines.h"
#include "boxcars/roll_files/reading/summary_rows.h"

enum { ROW_COUNTER_MOST_WAITING = 32 };

/* Rows that cannot be judged until more have been seen. */
typedef struct {
    row_type rows[ROW_COUNTER_MOST_WAITING];
    row_kind kinds[ROW_COUNTER_MOST_WAITING];
    size_t count;
    arena_type memory;
} waiting_type;

typedef struct {
    sheet_type *sheet;
    const file_options_type *options;
    pool_type pool;
    file_counts_type *counts;
    problem_type *problem;
    layout_type layout;
    tally_type tally; /* of this file alone */
    file_split_type split;
    summary_rows_type above;
    row_place_type place;
    const row_type *row; /* being counted, and its rolls so far */
    known_roll_type row_rolls[KNOWN_LINES_MOST_CELLS];
    size_t row_roll_count;
    known_lines_type *known;
    waiting_type above_data;
    waiting_type perhaps_last;
    bad_values_type bad;
    text_type first_fault;
} counting_type;

/* Bad values are only gathered. False for any other trouble, or if the user cancels. */
bool row_counter_read(counting_type *counting);
