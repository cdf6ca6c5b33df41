/* A file as a stream of rows of cells, without its comments and blank rows. The first rows are also
 * kept as a sample, from which layout_choice.h works out how to read them all. */
#pragma once

#include "boxcars/roll_files/reading/cell.h"
#include "boxcars/roll_files/reading/line_account.h"
#include "boxcars/roll_files/reading/result_words.h"
#include "boxcars/support/arena.h"
#include "boxcars/support/lines.h"
#include "boxcars/support/memory.h"

#include <csv.h>

/* The first lines, kept so that they can be split again once the dice are known. */
typedef struct {
    arena_type lines;
    char **with_cells;
    size_t cell_line_count;
    line_account_type account; /* these two are as they were before those lines */
    size_t comments_length;
} sample_source_type;

typedef struct {
    char *name; /* safe to show */
    lines_type lines;
    uint64_t size; /* in bytes, or 0 if unknown */
    char separator;
    char *dice;                /* from a comment such as "# dice: 2d6", or NULL */
    char *depth;               /* likewise */
    char *later_dice;          /* the first such comment to say something else, or NULL */
    text_type comments;        /* the others in the sample, each with its line end */
    line_account_type account; /* of the lines that give no row; its reader adds the rest */
    row_type *sample;
    size_t sample_count;
    size_t sample_next;
    bool is_sampling;
    bool is_all_sampled;
    arena_type sample_memory;
    sample_source_type source;
    result_words_type words; /* zeroed, if results are read as numbers */
    struct csv_parser parser;
    bool has_peeked;
    read_kind peeked;
    bool is_in_row;       /* a quoted cell runs on to the next line */
    bool has_open_quote;  /* and is not closed as it should be */
    uint64_t quoted_line; /* the first that looked like a row, but was more of a cell; or 0 */
    text_type cell_texts; /* of the current row, each ended by a zero byte */
    row_type row;
    size_t cell_capacity;
} sheet_type;

/* "-" is standard input. NULL on failure. All reading of the sheet answers to `progress`. */
sheet_type *sheet_open(const char *path, progress_type *progress, problem_type *problem);

/* The same for a stream, which the sheet then owns. */
sheet_type *sheet_from_stream(FILE *stream, const char *name, progress_type *progress,
                              problem_type *problem);
void sheet_close(sheet_type *sheet);

/* A line may have 500,000 columns, so a loop that studies each of them stops when this is true.
 * What it leaves undone does not matter, since file_counts_read then fails. */
static inline bool sheet_is_cancelled(const sheet_type *sheet) {
    return progress_is_cancelled(sheet->lines.progress);
}

/* Splits the sample again, looking for the words of these dice; or with NULL, for numbers alone.
 * True if it has any. It must come before sheet_next. */
bool sheet_use_words(sheet_type *sheet, const expression_type *expression,
                     const distribution_type *distribution);

/* Every row in turn, the sample first. A row lasts until the next call. */
read_kind sheet_next(sheet_type *sheet, const row_type **row, problem_type *problem);

/* The next line, before it is parsed. NULL within the sample, or if there is none; sheet_next then
 * says why. It may be passed over with sheet_drop_line. */
const text_type *sheet_peek_line(sheet_type *sheet, problem_type *problem);
void sheet_drop_line(sheet_type *sheet);
