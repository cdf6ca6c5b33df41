#include "boxcars/report/writer.h"

#include <string.h>

const char *const format_names[] = {"table", "csv", "json", "markdown", "svg", NULL};
const char *const format_extensions[] = {"txt", "csv", "json", "md", "svg", NULL};

void writer_write(FILE *stream, const report_type *report, format_kind format, paper_type paper) {
    switch (format) {
    case FORMAT_TABLE:
        writer_table(stream, report, paper);
        break;
    case FORMAT_CSV:
        writer_csv(stream, report);
        break;
    case FORMAT_JSON:
        writer_json(stream, report);
        break;
    case FORMAT_MARKDOWN:
        writer_markdown(stream, report);
        break;
    case FORMAT_SVG:
        writer_svg(stream, report);
        break;
    }
}

bool writer_format_of(const char *path, format_kind *format) {
    const char *dot = strrchr(path, '.');
    if (dot == NULL) {
        return false;
    }
    int found = LARGER(text_find(dot + 1, format_extensions), text_find(dot + 1, format_names));
    if (found >= 0) {
        *format = (format_kind)found;
    }
    return found >= 0;
}

bool writer_check_ending(const char *path, problem_type *problem) {
    static const char *const foreign[] = {"png",  "jpg", "jpeg", "gif",  "pdf", "xls",
                                          "xlsx", "ods", "doc",  "docx", NULL};
    const char *dot = strrchr(path, '.');
    return dot == NULL || text_find(dot + 1, foreign) < 0 ||
           problem_input(problem, "Boxcars cannot make %s files. End the name in %s.", dot,
                         text_choices(format_extensions).text);
}
