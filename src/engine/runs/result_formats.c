/* The formats that a result can be written in, and the file names that ask for each. */
#include "boxcars/charts/poster.h"
#include "boxcars/charts/web_page.h"
#include "boxcars/engine/runs/result.h"

#include <string.h>

const char *const format_names[] = {"table", "csv", "json", "markdown", "svg", "html", NULL};
const char *const format_extensions[] = {"txt", "csv", "json", "md", "svg", "html", NULL};

static void write_json(FILE *stream, const run_type *run, viewing_type viewing) {
    document_type document;
    result_document(run, viewing, &document);
    writer_json(stream, &document);
    document_free(&document);
}

static void write_hints(FILE *aside, text_list_type hints) {
    for (size_t i = 0; i < hints.count && aside != NULL; i++) {
        fprintf(aside, "boxcars: %s\n", hints.items[i]);
    }
}

void result_write(FILE *stream, const run_type *run, viewing_type viewing, format_kind format,
                  page_type page) {
    report_type report = {0};
    if (format == FORMAT_CSV) {
        /* Programs get the odds, and the same rows, whether or not people are shown them. Only a
         * secret is kept from them too. */
        viewing.hides_odds = result_is_secret(run, viewing);
        viewing.numbers = NUMBERS_PERCENT;
    }
    if (format != FORMAT_JSON) {
        result_report(run, viewing, &report);
    }
    switch (format) {
    case FORMAT_TABLE:
        writer_text(stream, &report, page);
        break;
    case FORMAT_CSV:
        write_hints(page.aside, report.about.hints);
        writer_csv(stream, &report);
        break;
    case FORMAT_JSON:
        write_json(stream, run, viewing);
        break;
    case FORMAT_MARKDOWN:
        writer_markdown(stream, &report);
        break;
    case FORMAT_HTML:
        web_page_write(stream, &report);
        break;
    case FORMAT_SVG:
        poster_write(stream, &report);
        break;
    }
    report_free(&report);
}

bool result_format_of(const char *path, format_kind *format) {
    const char *dot = strrchr(path, '.');
    if (dot == NULL) {
        return false;
    }
    const char *ending = text_is_same(dot + 1, "htm") ? "html" : dot + 1;
    int found = text_find(ending, format_extensions);
    if (found < 0) {
        found = text_find(ending, format_names);
    }
    if (found < 0) {
        return false;
    }
    *format = (format_kind)found;
    return true;
}

bool result_check_ending(const char *path, problem_type *problem) {
    static const char *const foreign[] = {"png",  "jpg", "jpeg", "gif",  "pdf", "xls",
                                          "xlsx", "ods", "doc",  "docx", NULL};
    const char *dot = strrchr(path, '.');
    if (dot != NULL && text_find(dot + 1, foreign) >= 0) {
        return problem_input(problem, "Boxcars cannot make %s files. End the name in %s.", dot,
                             text_choices(format_extensions).text);
    }
    return true;
}
