/* A pasted block of counts, while it is being made out. Unlike a file, it may be any part of a
 * table, since the sheet supplies the rest. pasted_counts.c takes these steps in order. */
#pragma once

#include "boxcars/roll_files/pasting/pasted_counts.h"
#include "boxcars/roll_files/reading/shapes/file_table.h"

/* One row of the block, parted into its name and its counts. */
typedef struct {
    const row_type *row;
    const char *name; /* empty if it has none */
    size_t first;     /* the cell in which its counts start */
} block_line_type;

/* Its memory belongs to the sheet's pass. */
typedef struct {
    sheet_type *sheet;
    paste_place_type place;
    problem_type *problem;
    size_t result_count;
    bool is_loose;  /* spaces separate its cells, so a blank one does not show */
    row_type *rows; /* those that are still to be made out */
    size_t row_count;
    const row_type *header; /* or NULL */
    size_t header_first;    /* the cell in which its results start */
    /* How many cells a full line has after its name, and the result that each counts. A cell that
     * counts none, such as a total, has NO_COLUMN. */
    size_t width;
    size_t *results;
    block_line_type *lines;
    size_t line_count;
    text_list_type left_out;
} block_type;

/* block.c: what the steps share. */

/* True for a number in digits. "Six" and "6s" are names or headings, and never counts. */
bool block_is_figure(cell_type cell);
size_t block_count_figures(const row_type *row);

/* The result that a heading such as "3", "Threes", "Face 3" or "Heads" names, or NO_COLUMN. */
size_t block_result_of(const block_type *block, cell_type cell);

/* True for a word such as "Group" or "Name", which heads the names or starts a numbered one. */
bool block_is_group_word(const char *text);

/* The count in a line's cell, from 0. A cell that holds none gives 0. */
int64_t block_count(const block_line_type *line, size_t place);

/* The line's name in quotation marks, or else its number: "Line 3". */
phrase_type block_line_name(const block_line_type *line);

/* Each notes something for the status line: our own words, or the user's. */
void block_leave_out(block_type *block, const char *what);
void block_leave_out_text(block_type *block, const char *text);

/* block_turning.c: makes rows of the columns, if the results run down the page. */
bool block_turn(block_type *block);

/* block_header.c: takes the titles and the header off the rows, and settles the results. */
bool block_take_header(block_type *block);

/* True if the row names results, in words or after a corner such as "Group". */
bool block_is_plain_header(const block_type *block, const row_type *row);

/* block_names.c: makes lines of the rows. */
bool block_part_lines(block_type *block);

/* block_totals.c: keeps only the lines that are groups, and checks any totals. */
bool block_drop_summaries(block_type *block);

/* block_rows.c: once the lines are in the grid, refuses any that would count rolls twice, or take
 * the place of another group. */
bool block_check_rows(const block_type *block, const count_grid_type *grid,
                      const paste_outcome_type *outcome);
