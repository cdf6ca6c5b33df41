/* Writes a report in each format. The caller checks the stream for errors afterwards. */
#ifndef BOXCARS_ENGINE_FORMATS_H
#define BOXCARS_ENGINE_FORMATS_H

#include "boxcars/report/writers/writer.h"
#include "boxcars/support/problem.h"

#include <stdio.h>

typedef enum { FORMAT_TABLE, FORMAT_CSV, FORMAT_JSON, FORMAT_MARKDOWN, FORMAT_SVG } format_kind;

/* In the order of format_kind, ended by NULL. */
extern const char *const format_names[];
extern const char *const format_extensions[];

void formats_write(FILE *stream, const report_type *report, format_kind format, page_type page);

/* Refuses a name, such as poster.png, that promises a format which Boxcars does not write. */
bool formats_check_ending(const char *path, problem_type *problem);

/* False if the file's extension names no format. */
bool formats_of_path(const char *path, format_kind *format);

#endif
