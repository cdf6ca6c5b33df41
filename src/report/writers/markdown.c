#include "boxcars/report/writers/writer.h"

#include <stdlib.h>
#include <string.h>

static void write_escaped(FILE *stream, const char *text) {
    static const char *const escapes[TEXT_ASCII] = {
        ['<'] = "&lt;", ['>'] = "&gt;", ['&'] = "&amp;", ['\\'] = "\\\\", ['`'] = "\\`",
        ['*'] = "\\*",  ['_'] = "\\_",  ['['] = "\\[",   [']'] = "\\]",   ['|'] = "\\|",
        ['~'] = "\\~",  ['#'] = "\\#",  ['$'] = "\\$"};
    char *escaped = text_escaped(text, "\\\\x%02x", escapes);
    fputs(escaped, stream);
    free(escaped);
}

/* A paragraph may start with a user's word, which must not start a list. */
static void write_line(FILE *stream, const char *text) {
    size_t digits = strspn(text, TEXT_DIGITS);
    bool is_marker = text[digits] != '\0' &&
                     strchr(digits > 0 ? ".)" : "+-", text[digits]) != NULL &&
                     text[digits + 1] == ' ';
    fprintf(stream, "%.*s%s", (int)digits, text, is_marker ? "\\" : "");
    write_escaped(stream, text + digits);
}

static void write_paragraph(FILE *stream, const char *start, const char *text) {
    if (text != NULL) {
        fputs(start, stream);
        write_line(stream, text);
        fputs("\n\n", stream);
    }
}

static void write_row(FILE *stream, const table_type *table, size_t row) {
    for (size_t column = 0; column < table->column_count; column++) {
        if (table_heading(table, column, MEDIUM_PRINT) != NULL) {
            char *text = table_text(table, row, column);
            fputs("| ", stream);
            write_escaped(stream, text);
            fputc(' ', stream);
            free(text);
        }
    }
    fputs("|\n", stream);
}

static void write_table(FILE *stream, const table_type *table) {
    write_row(stream, table, NO_ROW);
    for (size_t column = 0; column < table->column_count; column++) {
        if (table_heading(table, column, MEDIUM_PRINT) != NULL) {
            fputs(table_is_left_aligned(table, column) ? "| :--- " : "| ---: ", stream);
        }
    }
    fputs("|\n", stream);
    for (size_t row = 0; row < table->row_count && !ferror(stream); row++) {
        write_row(stream, table, row);
    }
    fputc('\n', stream);
}

void writer_markdown(FILE *stream, const report_type *report) {
    fprintf(stream, "# %s: ", report->title);
    write_paragraph(stream, "", report->subject);
    write_paragraph(stream, "By ", report->viewing.author);
    write_paragraph(stream, "## Question\n\n", report->question);
    write_paragraph(stream, "## Method\n\n", report->method);
    for (size_t i = 0; i < report->listing.count; i++) {
        fprintf(stream, "    %s\n%s", report->listing.items[i],
                i + 1 == report->listing.count ? "\n" : "");
    }
    write_paragraph(stream, "", report->origin);
    fprintf(stream, "To run it again:\n\n    %s\n\n## Results\n\n", report->command);
    for (size_t i = 0; i < report->table_count; i++) {
        write_table(stream, &report->tables[i]);
    }
    fputs("## Finding\n", stream);
    for (size_t i = 0; i < report->print.sentences.count; i++) {
        fputc('\n', stream);
        write_line(stream, report->print.sentences.items[i]);
        fputc('\n', stream);
    }
}
