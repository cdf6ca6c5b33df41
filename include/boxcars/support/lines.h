/* A file as lines of UTF-8, whatever encoding and line ends it was saved with. */
#pragma once

#include "boxcars/support/problem.h"
#include "boxcars/support/progress.h"

#include <stdint.h>
#include <stdio.h>
#include <sys/types.h>

enum { LINES_LONGEST = 1000000, LINES_CHUNK = 16384 };

typedef enum { READ_DONE, READ_ONE, READ_FAILED } read_kind;

typedef struct {
    FILE *stream;
    const char *name;        /* for messages */
    progress_type *progress; /* may be NULL */
    uint64_t number;         /* the number of the last line given */
    uint64_t bytes_read;
    off_t start;       /* where the stream stood at first; negative for a pipe */
    text_type piped;   /* a pipe cannot go back, so its first megabytes are kept */
    bool has_let_go;   /* the pipe has given more than that */
    const char *utf16; /* the kind of UTF-16 that the file is in, or NULL */
    char raw[LINES_CHUNK];
    size_t raw_length;
    text_type chunk;
    size_t chunk_start;
    bool ended_with_return;
    text_type line;
    bool is_ascii; /* the line is, so far */
} lines_type;

/* Refuses a workbook or other binary file. Call lines_free whatever it returns. */
bool lines_start(lines_type *lines, FILE *stream, const char *name, progress_type *progress,
                 problem_type *problem);
void lines_free(lines_type *lines);

/* Goes back to the first line. It fails for a pipe that has been read a long way. */
bool lines_rewind(lines_type *lines, problem_type *problem);

/* Fails if the reading has been cancelled. lines_next checks this too, once for each chunk. */
bool lines_may_go_on(const lines_type *lines, problem_type *problem);

/* Leaves the next line, without its ending, in lines->line. */
read_kind lines_next(lines_type *lines, problem_type *problem);
