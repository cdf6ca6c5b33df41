/* Counts the rolls in a sheet, in one pass and in fixed memory. */
#pragma once

#include "boxcars/core/dice/tally.h"
#include "boxcars/roll_files/layout.h"

enum { FILE_COUNTS_MOST_SKIPS_LISTED = 10000, FILE_COUNTS_MOST_EXAMPLES = 20 };

/* What was read from one file. */
typedef struct {
    layout_kind layout;
    text_list_type columns;
    char *description;
    uint64_t rolls;
    uint64_t *skipped_lines; /* each once, up to FILE_COUNTS_MOST_SKIPS_LISTED */
    size_t skipped_line_count;
    uint64_t skipped_values;
    text_type skipped_examples;
    uint64_t summary_rows; /* totals, averages and so on, which were left out */
    uint64_t summary_line; /* the first of them */
    uint64_t quoted_line;  /* see sheet_type */
    arena_type memory;
} file_counts_type;

/* Fills a zeroed summary, which must be freed whatever the result. */
bool file_counts_read(sheet_type *sheet, const file_options_type *options, tally_type *tally,
                      progress_type *progress, file_counts_type *counts, problem_type *problem);

void file_counts_free(file_counts_type *counts);
