#include "boxcars/engine/formats.h"

#include "boxcars/charts/poster.h"

#include <string.h>

const char *const format_names[] = {"table", "csv", "json", "markdown", "svg", NULL};
const char *const format_extensions[] = {"txt", "csv", "json", "md", "svg", NULL};

void formats_write(FILE *stream, const report_type *report, format_kind format, page_type page) {
    switch (format) {
    case FORMAT_TABLE:
        writer_text(stream, report, page);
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
        poster_write(stream, report);
        break;
    }
}

bool formats_of_path(const char *path, format_kind *format) {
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

bool formats_check_ending(const char *path, problem_type *problem) {
    static const char *const foreign[] = {"png",  "jpg", "jpeg", "gif",  "pdf", "xls",
                                          "xlsx", "ods", "doc",  "docx", NULL};
    const char *dot = strrchr(path, '.');
    return dot == NULL || text_find(dot + 1, foreign) < 0 ||
           problem_input(problem, "Boxcars cannot make %s files. End the name in %s.", dot,
                         text_choices(format_extensions).text);
}
