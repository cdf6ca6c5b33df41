/* Writes a report in each format. The caller checks the stream for errors afterwards. */
#ifndef BOXCARS_REPORT_WRITER_H
#define BOXCARS_REPORT_WRITER_H

#include "boxcars/report/report.h"
#include "boxcars/support/problem.h"

#include <stdio.h>

typedef enum { FORMAT_TABLE, FORMAT_CSV, FORMAT_JSON, FORMAT_MARKDOWN, FORMAT_SVG } format_kind;

/* In the order of format_kind, ended by NULL. */
extern const char *const format_names[];
extern const char *const format_extensions[];

/* Where a table is going. Zeroed, it is a file: no wrapping and no histogram. */
typedef struct {
    int columns;
    bool draws_histogram;
    bool is_ascii;
} paper_type;

void writer_write(FILE *stream, const report_type *report, format_kind format, paper_type paper);

/* Refuses a name, such as poster.png, that promises a format which Boxcars does not write. */
bool writer_check_ending(const char *path, problem_type *problem);

/* False if the file's extension names no format. */
bool writer_format_of(const char *path, format_kind *format);

void writer_table(FILE *stream, const report_type *report, paper_type paper);
void writer_csv(FILE *stream, const report_type *report);
void writer_json(FILE *stream, const report_type *report);
void writer_markdown(FILE *stream, const report_type *report);
void writer_svg(FILE *stream, const report_type *report);

/* A user's text made safe, wrapped to the paper, with a newline. */
void writer_paragraph(FILE *stream, const char *text, paper_type paper);

#endif
