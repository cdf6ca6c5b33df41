/* Counts the rolls in a sheet, in one pass and in fixed memory. */
#ifndef BOXCARS_RECORDS_READER_H
#define BOXCARS_RECORDS_READER_H

#include "boxcars/core/tally.h"
#include "boxcars/records/layout.h"

enum { READER_MOST_SKIPS_LISTED = 10000, READER_MOST_EXAMPLES = 20 };

/* What was read from one file. */
typedef struct {
    layout_kind layout;
    char **columns;
    size_t column_count;
    char *description;
    uint64_t rolls;
    uint64_t *skipped_lines; /* each once, up to READER_MOST_SKIPS_LISTED */
    size_t skipped_line_count;
    uint64_t skipped_values;
    text_type skipped_examples;
    uint64_t summary_rows; /* totals, averages and so on, which were left out */
    uint64_t summary_line; /* the first of them */

    pool_type memory;
} file_summary_type;

/* Fills a zeroed summary, which must be freed whatever the result. */
bool reader_count(sheet_type *sheet, const request_type *request, tally_type *tally,
                  watch_type *watch, file_summary_type *summary, problem_type *problem);

void file_summary_free(file_summary_type *summary);

#endif
