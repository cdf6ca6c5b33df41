#include "boxcars/report/bins.h"
#include "boxcars/report/writer.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

enum { MOST_BARS = 40, LONGEST_BAR = 60 };

void writer_paragraph(FILE *stream, const char *text, paper_type paper) {
    char *shown = text_shown(text);
    const char *line = shown;
    do {
        const char *rest = NULL;
        size_t length = text_wrap(line, paper.columns > 0 ? paper.columns - 1 : INT_MAX, &rest);
        fprintf(stream, "%.*s\n", (int)length, line);
        line = rest;
    } while (*line != '\0');
    free(shown);
}

/* The heading is row NO_ROW. */
static void write_row(FILE *stream, const table_type *table, const int *widths, const bool *is_left,
                      size_t row) {
    int owed = 0;
    for (size_t column = 0; column < table->column_count; column++) {
        if (table->columns[column].heading == NULL) {
            continue;
        }
        char *text = row == NO_ROW ? memory_copy_text(table->columns[column].heading)
                                   : table_text(table, row, column);
        int spare = LARGER(widths[column] - text_width(text), 0);
        fprintf(stream, "%*s%s", owed + (is_left[column] ? 0 : spare), "", text);
        owed = 3 + (is_left[column] ? spare : 0);
        free(text);
    }
    fputc('\n', stream);
}

static void write_table(FILE *stream, const table_type *table) {
    int widths[TABLE_MOST_COLUMNS] = {0};
    bool is_left[TABLE_MOST_COLUMNS] = {false};
    for (size_t column = 0; column < table->column_count; column++) {
        is_left[column] = table_is_left_aligned(table, column);
        /* Reducing every fraction twice is slow, and the last column needs no padding. */
        if (!is_left[column] || column + 1 < table->column_count) {
            widths[column] = table_column_width(table, column, 0, table->row_count);
        }
    }
    write_row(stream, table, widths, is_left, NO_ROW);
    for (size_t row = 0; row < table->row_count && !ferror(stream); row++) {
        write_row(stream, table, widths, is_left, row);
    }
}

static void write_bar(FILE *stream, const bin_type *bin, double scale, bool shows_odds,
                      bool is_ascii) {
    long length = LARGER(lround(bin->actual * scale), bin->actual > 0);
    long mark = shows_odds && bin->is_possible ? LARGER(lround(bin->odds * scale), 1) : 0;
    for (long cell = 1; cell <= LARGER(length, mark); cell++) {
        if (cell == mark && !(cell == 1 && length == 1)) {
            fputs(is_ascii ? "o" : "◆", stream);
        } else if (cell <= length) {
            fputs(is_ascii ? "#" : "█", stream);
        } else {
            fputc(' ', stream);
        }
    }
    fputc('\n', stream);
}

static void write_histogram(FILE *stream, chart_type chart, paper_type paper) {
    chart.kind = CHART_HISTOGRAM;
    bins_type bins = bins_make(&chart, MOST_BARS / chart.series_count);
    int label_width = 0;
    double longest = 1e-9;
    for (size_t bin = 0; bin < bins.count; bin++) {
        label_width = LARGER(label_width, text_width(bins_label(&bins, bin).text));
        for (size_t s = 0; s < chart.series_count; s++) {
            longest = fmax(longest, fmax(bins.series[s][bin].actual, bins.series[s][bin].odds));
        }
    }
    fprintf(stream, "\n%s (%s)\n%s actual", chart.title, bins_axis_title(&bins).text,
            paper.is_ascii ? "#" : "█");
    if (chart.odds_name != NULL) {
        fprintf(stream, "   %s %s", paper.is_ascii ? "o" : "◆", chart.odds_name);
    }
    fputc('\n', stream);
    double scale = CLAMPED(paper.columns - label_width - 8, 10, LONGEST_BAR) / longest;
    for (size_t bin = 0; bin < bins.count; bin++) {
        for (size_t s = 0; s < chart.series_count; s++) {
            fprintf(stream, "  %*s ", label_width, s == 0 ? bins_label(&bins, bin).text : "");
            if (chart.series_count > 1) {
                fprintf(stream, "%c ", (int)('A' + s));
            }
            fputs(paper.is_ascii ? "|" : "│", stream);
            write_bar(stream, &bins.series[s][bin], scale, chart.odds_name != NULL, paper.is_ascii);
        }
    }
    bins_free(&bins);
}

void writer_table(FILE *stream, const report_type *report, paper_type paper) {
    char *heading = text_format("%s: %s; %s", report->title, report->subject, report->extent);
    writer_paragraph(stream, heading, paper);
    free(heading);
    if (report->origin != NULL) {
        writer_paragraph(stream, report->origin, paper);
    }
    if (report->viewing.author != NULL) {
        fputs("By ", stream);
        writer_paragraph(stream, report->viewing.author, paper);
    }
    for (size_t i = 0; i < report->table_count; i++) {
        fputc('\n', stream);
        if (report->tables[i].title != NULL) {
            writer_paragraph(stream, report->tables[i].title, paper);
        }
        write_table(stream, &report->tables[i]);
    }
    for (size_t i = 0; i < report->chart_count && paper.draws_histogram; i++) {
        write_histogram(stream, report->charts[i], paper);
    }
    fputc('\n', stream);
    for (size_t i = 0; i < report->note_count; i++) {
        writer_paragraph(stream, report->notes[i], paper);
    }
    fprintf(stream, "To run it again: %s\n", report->command.bytes);
}
