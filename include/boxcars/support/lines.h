/* A file as lines of UTF-8, whatever encoding and line ends it was saved with. */
#pragma once

#include "boxcars/support/problem.h"
#include "boxcars/support/progress.h"

#include <iconv.h>
#include <stdint.h>
#include <stdio.h>

enum { LINES_LONGEST = 1000000, LINES_CHUNK = 16384 };

typedef enum { READ_DONE, READ_ONE, READ_FAILED } read_kind;

typedef struct {
    FILE *stream;
    const char *name;        /* for messages */
    progress_type *progress; /* may be NULL */
    uint64_t number;         /* the number of the last line given */
    uint64_t bytes_read;
    bool is_utf16; /* if so, `converter` turns the file into UTF-8 */
    iconv_t converter;
    char raw[LINES_CHUNK];
    size_t raw_length;
    char chunk[2 * LINES_CHUNK];
    size_t chunk_start;
    size_t chunk_end;
    bool ended_with_return;
    text_type line;
    bool has_odd_bytes; /* `line` holds more than printable ASCII */
} lines_type;

/* Refuses a workbook or other binary file. Call lines_free whatever it returns. */
bool lines_start(lines_type *lines, FILE *stream, const char *name, progress_type *progress,
                 problem_type *problem);
void lines_free(lines_type *lines);

/* Fails if the reading has been cancelled. lines_next checks this too, once for each chunk. */
bool lines_may_go_on(const lines_type *lines, problem_type *problem);

/* Leaves the next line, without its ending, in lines->line. */
read_kind lines_next(lines_type *lines, problem_type *problem);
