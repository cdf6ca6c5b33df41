#include "boxcars/report/writers/writer.h"

#include <stdlib.h>
#include <string.h>

static void write_escaped(FILE *stream, const char *text) {
    char *shown = text_shown(text);
    for (const char *at = shown; *at != '\0'; at++) {
        if (*at == '<') {
            fputs("&lt;", stream);
        } else if (*at == '>') {
            fputs("&gt;", stream);
        } else if (*at == '&') {
            fputs("&amp;", stream);
        } else {
            fprintf(stream, strchr("\\`*_[]|~#$", *at) != NULL ? "\\%c" : "%c", *at);
        }
    }
    free(shown);
}

/* Every paragraph starts with words of ours, so a user's text cannot start a list or a heading. */
static void write_paragraph(FILE *stream, const char *start, const char *text) {
    if (text != NULL) {
        fputs(start, stream);
        write_escaped(stream, text);
        fputs("\n\n", stream);
    }
}

static void write_table(FILE *stream, const table_type *table) {
    text_type rule = {0};

    for (size_t column = 0; column < table->column_count; column++) {
        if (table_heading(table, column, MEDIUM_PAPER) != NULL) {
            fputs("| ", stream);
            write_escaped(stream, table->columns[column].heading);
            fputc(' ', stream);
            text_add(&rule, table_is_left_aligned(table, column) ? "| :--- " : "| ---: ");
        }
    }
    char *rule_text = text_take(&rule);
    fprintf(stream, "|\n%s|\n", rule_text);
    free(rule_text);
    for (size_t row = 0; row < table->row_count && !ferror(stream); row++) {
        for (size_t column = 0; column < table->column_count; column++) {
            if (table_heading(table, column, MEDIUM_PAPER) != NULL) {
                char *text = table_text(table, row, column);
                fputs("| ", stream);
                write_escaped(stream, text);
                fputc(' ', stream);
                free(text);
            }
        }
        fputs("|\n", stream);
    }
    fputc('\n', stream);
}

void writer_markdown(FILE *stream, const report_type *report) {
    fprintf(stream, "# %s: ", report->title);
    write_paragraph(stream, "", report->subject);
    write_paragraph(stream, "By ", report->viewing.author);
    write_paragraph(stream, "## Question\n\n", report->question);
    write_paragraph(stream, "## Method\n\n", report->method);
    write_paragraph(stream, "", report->origin);
    fprintf(stream, "To run it again:\n\n    %s\n\n## Results\n\n", report->command);
    for (size_t i = 0; i < report->table_count; i++) {
        write_table(stream, &report->tables[i]);
    }
    fputs("## Finding\n", stream);
    for (size_t i = 0; i < report->paper.sentences.count; i++) {
        fputc('\n', stream);
        write_escaped(stream, report->paper.sentences.items[i]);
        fputc('\n', stream);
    }
}
