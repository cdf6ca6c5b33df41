/* Counts the rolls in a sheet, in one pass and in fixed memory, and accounts for every line. */
#pragma once

#include "boxcars/roll_files/reading/layout.h"
#include "boxcars/roll_files/reading/roll_groups.h"
#include "boxcars/roll_files/reading/row_place.h"

enum { FILE_COUNTS_MOST_SKIPS_LISTED = 10000, FILE_COUNTS_MOST_EXAMPLES = 20 };

/* What was read from one file. */
typedef struct {
    layout_kind layout;
    text_list_type columns;
    text_list_type unread_columns; /* that have numbers in them */
    char *description;
    uint64_t rolls;
    line_account_type account;
    uint64_t *skipped_lines; /* each once, up to FILE_COUNTS_MOST_SKIPS_LISTED */
    size_t skipped_line_count;
    uint64_t skipped_values;
    skipped_type skipped;
    text_type skipped_examples;
    text_type advice;                    /* on the skipped values; may be empty */
    uint64_t doubted_lines[DOUBT_KINDS]; /* the first of each kind, or 0 */
    arena_type memory;
} file_counts_type;

/* Where the rolls of all the files go. */
typedef struct {
    tally_type *tally;
    roll_groups_type *groups;
} pool_type;

/* Fills zeroed counts, which must be freed whatever the result. */
bool file_counts_read(sheet_type *sheet, const file_options_type *options, pool_type pool,
                      file_counts_type *counts, problem_type *problem);

/* Each describes a file that is about to be typed into. */
void file_counts_start_log(file_counts_type *counts);
void file_counts_start_class_sheet(file_counts_type *counts, const expression_type *expression,
                                   const distribution_type *distribution);

void file_counts_free(file_counts_type *counts);
