#include "boxcars/report/sheets.h"
#include "boxcars/report/writers/writer.h"
#include "boxcars/support/foreground.h"
#include "boxcars/support/plain_signs.h"

#include <limits.h>
#include <stdlib.h>

/* Takes a text over, and gives it back in the characters that the page has. */
static char *suited_to(page_type page, char *text) {
    if (!page.is_ascii) {
        return text;
    }
    char *plain = plain_signs_text(text);
    free(text);
    return plain;
}

void writer_paragraph(FILE *stream, const char *text, page_type page) {
    char *shown = suited_to(page, text_shown(text));
    int width = page.columns > 0 ? page.columns - 1 : INT_MAX;
    const char *line = shown;
    do {
        const char *rest = NULL;
        size_t length = text_wrap(line, width, &rest);
        fprintf(stream, "%.*s\n", (int)length, line);
        line = rest;
    } while (*line != '\0');
    free(shown);
}

/* Given NO_ROW, it writes the headings. Spaces are owed until there is text to follow them, so that
 * no line ends with any. */
static void write_row(FILE *stream, const table_type *table, const int *widths, const bool *is_left,
                      size_t row, page_type page) {
    int owed = 0;
    for (size_t column = 0; column < table->column_count; column++) {
        if (table_heading(table, column, MEDIUM_PRINT) == NULL) {
            continue;
        }
        char *text = suited_to(page, table_text(table, row, column));
        int spare = LARGER(widths[column] - text_width(text), 0);
        if (text[0] == '\0') {
            owed += spare + SHEETS_COLUMN_GAP;
        } else if (is_left[column]) {
            fprintf(stream, "%*s%s", owed, "", text);
            owed = spare + SHEETS_COLUMN_GAP;
        } else {
            fprintf(stream, "%*s%s", owed + spare, "", text);
            owed = SHEETS_COLUMN_GAP;
        }
        free(text);
    }
    fputc('\n', stream);
}

static int measure_column(const table_type *table, size_t column) {
    enum { ROWS_AT_ONCE = 100 };
    int width = 0;
    for (size_t row = 0; row <= table->row_count && !foreground_must_stop(); row += ROWS_AT_ONCE) {
        int wanted = table_column_width(table, column, MEDIUM_PRINT, row, ROWS_AT_ONCE);
        width = LARGER(width, wanted);
    }
    return width;
}

static void write_table(FILE *stream, const table_type *table, page_type page) {
    int widths[TABLE_MOST_COLUMNS] = {0};
    bool is_left[TABLE_MOST_COLUMNS] = {false};
    for (size_t column = 0; column < table->column_count; column++) {
        is_left[column] = table_is_left_aligned(table, column);
        /* Reducing every fraction twice is slow, and the last column needs no padding. */
        if (!is_left[column] || column + 1 < table->column_count) {
            widths[column] = measure_column(table, column);
        }
    }
    write_row(stream, table, widths, is_left, NO_ROW, page);
    for (size_t row = 0; writer_goes_on(stream, table, row); row++) {
        write_row(stream, table, widths, is_left, row, page);
    }
}

static void write_sheets(FILE *stream, const table_type *table, page_type page) {
    sheets_type sheets =
        sheets_start(table, page.columns > 0 ? page.columns - 1 : SHEETS_USUAL_WIDTH);
    const char *gap = "";
    for (const table_type *sheet = NULL; (sheet = sheets_next(&sheets)) != NULL; gap = "\n") {
        fputs(gap, stream);
        if (sheet->caption != NULL) {
            writer_paragraph(stream, sheet->caption, page);
        }
        write_table(stream, sheet, page);
    }
}

static void write_listing(FILE *stream, text_list_type lines) {
    if (lines.count > 0) {
        fputc('\n', stream);
    }
    for (size_t i = 0; i < lines.count; i++) {
        const char *indent = lines.items[i][0] != '\0' ? "  " : "";
        fprintf(stream, "%s%s\n", indent, lines.items[i]);
    }
}

void writer_text(FILE *stream, const report_type *report, page_type page) {
    if (report->viewing.title != NULL) {
        writer_paragraph(stream, report->viewing.title, page);
    }
    char *heading = report_summary(report, NULL);
    writer_paragraph(stream, heading, page);
    free(heading);
    if (report->about.origin != NULL) {
        writer_paragraph(stream, report->about.origin, page);
    }
    if (report->viewing.author != NULL) {
        fputs("By ", stream);
        writer_paragraph(stream, report->viewing.author, page);
    }
    write_listing(stream, report->about.listing);
    for (size_t i = 0; i < report->about.hints.count; i++) {
        fputc('\n', stream);
        writer_paragraph(stream, report->about.hints.items[i], page);
    }
    for (size_t i = 0; i < report->table_count; i++) {
        if (report->tables[i].is_off_paper) {
            continue;
        }
        fputc('\n', stream);
        if (i == 0 && report->about.test != NULL) {
            writer_paragraph(stream, report->about.test, page);
        }
        write_sheets(stream, &report->tables[i], page);
    }
    for (size_t i = 0; i < report->print.charts.count && page.draw_chart != NULL; i++) {
        page.draw_chart(stream, &report->print.charts.items[i], &page);
    }
    fputc('\n', stream);
    for (size_t i = 0; i < report->print.sentences.count; i++) {
        writer_paragraph(stream, report->print.sentences.items[i], page);
    }
    if (report->about.command != NULL) {
        fprintf(stream, "To run it again: %s\n", report->about.command);
    }
}
