#include "boxcars/report/writers/markup.h"

#include "boxcars/report/sheets.h"
#include "boxcars/report/writers/page_style.h"
#include "boxcars/report/writers/writer.h"
#include "boxcars/support/memory.h"

#include <stdlib.h>
#include <string.h>

/* Tables that stand side by side cannot break across sheets, so they must be this short. */
enum { MOST_UNBROKEN_ROWS = 34 };

static const struct {
    const char *opening;
    const char *closing;
    const char *markdown;
} BLOCKS[] = {[BLOCK_TITLE] = {"<h1>", "</h1>", "# "},
              [BLOCK_HEADING] = {"<h2>", "</h2>", "## "},
              [BLOCK_PARAGRAPH] = {"<p>", "</p>", ""},
              [BLOCK_CAPTION] = {"<p class=\"caption\">", "</p>", ""}};

static void write_either(markup_type markup, const char *html, const char *markdown) {
    fputs(markup.is_html ? html : markdown, markup.stream);
}

void markup_start(markup_type markup, const char *title) {
    if (markup.is_html) {
        fputs("<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
              "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>",
              markup.stream);
        markup_text(markup, title);
        fprintf(markup.stream, "</title>\n<style>\n%s</style>\n</head>\n<body>\n", page_style);
    }
}

void markup_finish(markup_type markup) {
    write_either(markup, "</body>\n</html>\n", "");
}

void markup_open(markup_type markup, const char *class) {
    write_either(markup, text_phrase("<div class=\"%s\">\n", class).text, "");
}

void markup_close(markup_type markup) {
    write_either(markup, "</div>\n", "");
}

void markup_text(markup_type markup, const char *text) {
    static const char *const entities[TEXT_ASCII] = {
        ['<'] = "&lt;", ['>'] = "&gt;", ['&'] = "&amp;", ['"'] = "&quot;"};
    static const char *const escapes[TEXT_ASCII] = {
        ['<'] = "&lt;", ['>'] = "&gt;", ['&'] = "&amp;", ['\\'] = "\\\\", ['`'] = "\\`",
        ['*'] = "\\*",  ['_'] = "\\_",  ['['] = "\\[",   [']'] = "\\]",   ['|'] = "\\|",
        ['~'] = "\\~",  ['#'] = "\\#",  ['$'] = "\\$"};
    char *escaped = NULL;
    if (markup.is_html) {
        escaped = text_escaped(text, "\\x%02x", entities);
    } else {
        escaped = text_escaped(text, "\\\\x%02x", escapes);
    }
    fputs(escaped, markup.stream);
    free(escaped);
}

/* True if Markdown would take the text for an item of a list, as in "1. " and "- ", or for a rule,
 * as in "---". The text starts with this many digits. */
static bool starts_with_marker(const char *text, size_t digits) {
    char sign = text[digits];
    if (sign == '\0') {
        return false;
    }
    char next = text[digits + 1];
    bool ends_word = next == ' ' || next == '\0';
    if (digits > 0) {
        return (sign == '.' || sign == ')') && ends_word;
    }
    return (sign == '+' || sign == '-') && (ends_word || next == '-');
}

/* A user's first word must not turn a paragraph into a list. Writes any leading digits, and a
 * backslash if one is needed after them. Returns the rest of the text. */
static const char *defuse_marker(FILE *stream, const char *text) {
    text += strspn(text, " ");
    size_t digits = strspn(text, TEXT_DIGITS);
    fprintf(stream, "%.*s", (int)digits, text);
    if (starts_with_marker(text, digits)) {
        fputc('\\', stream);
    }
    return text + digits;
}

void markup_block(markup_type markup, block_kind kind, const char *text) {
    if (text != NULL) {
        write_either(markup, BLOCKS[kind].opening, BLOCKS[kind].markdown);
        if (!markup.is_html) {
            text = defuse_marker(markup.stream, text);
        }
        markup_text(markup, text);
        write_either(markup, BLOCKS[kind].closing, "\n");
        fputc('\n', markup.stream);
    }
}

void markup_say(markup_type markup, block_kind kind, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    char *text = text_format_list(pattern, arguments);
    va_end(arguments);
    markup_block(markup, kind, text);
    free(text);
}

void markup_code(markup_type markup, text_list_type lines) {
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        if (markup.is_html) {
            fputs(i == 0 ? "<pre>" : "\n", markup.stream);
            markup_text(markup, line);
        } else if (line[0] == '\0') {
            fputc('\n', markup.stream);
        } else {
            fprintf(markup.stream, "    %s\n", line);
        }
    }
    if (lines.count > 0) {
        write_either(markup, "</pre>\n", "\n");
    }
}

/* Given NO_ROW, it writes the headings. */
static void write_row(markup_type markup, const table_type *table, const bool *is_left,
                      size_t row) {
    const char *tag = row == NO_ROW ? "th" : "td";
    write_either(markup, "<tr>", "");
    for (size_t column = 0; column < table->column_count; column++) {
        if (table_heading(table, column, MEDIUM_PRINT) != NULL) {
            char *text = table_text(table, row, column);
            const char *attributes = is_left[column] ? " class=\"words\"" : "";
            write_either(markup, text_phrase("<%s%s>", tag, attributes).text, "| ");
            markup_text(markup, text);
            write_either(markup, text_phrase("</%s>", tag).text, " ");
            free(text);
        }
    }
    write_either(markup, "</tr>\n", "|\n");
}

static const char *opening_of(const table_type *table, size_t rows) {
    if (rows > MOST_UNBROKEN_ROWS) {
        return table->is_blank ? "<table class=\"long blank\">\n" : "<table class=\"long\">\n";
    }
    return table->is_blank ? "<table class=\"blank\">\n" : "<table>\n";
}

static void write_heading(markup_type markup, const table_type *table, const bool *is_left) {
    write_either(markup, "<thead>", "");
    write_row(markup, table, is_left, NO_ROW);
    for (size_t column = 0; column < table->column_count; column++) {
        if (table_heading(table, column, MEDIUM_PRINT) != NULL) {
            write_either(markup, "", is_left[column] ? "| :--- " : "| ---: ");
        }
    }
    write_either(markup, "</thead>\n", "|\n");
}

static void write_table(markup_type markup, const table_type *table, size_t most_rows) {
    bool is_left[TABLE_MOST_COLUMNS] = {false};
    for (size_t column = 0; column < table->column_count; column++) {
        is_left[column] = table_is_left_aligned(table, column);
    }
    size_t rows = LARGER(table->row_count, 1);
    size_t parts = 1;
    if (markup.is_html) {
        parts = (rows - 1) / most_rows + 1;
    }
    size_t rows_in_part = (rows - 1) / parts + 1;
    for (size_t first = 0; first < rows; first += rows_in_part) {
        write_either(markup, opening_of(table, rows_in_part), "");
        write_heading(markup, table, is_left);
        size_t end = SMALLER(first + rows_in_part, table->row_count);
        for (size_t row = first; row < end && writer_goes_on(markup.stream, table, row); row++) {
            write_row(markup, table, is_left, row);
        }
        write_either(markup, "</table>\n", "\n");
    }
}

size_t markup_rows_in_thirds(const table_type *table) {
    enum { PARTS = 3, FEWEST_ROWS = 4 };
    return LARGER((table->row_count + PARTS - 1) / PARTS, FEWEST_ROWS);
}

void markup_table(markup_type markup, const table_type *table, size_t most_rows) {
    if (table->is_off_paper) {
        return;
    }
    sheets_type sheets = sheets_start(table, SHEETS_USUAL_WIDTH);
    for (const table_type *sheet = NULL; (sheet = sheets_next(&sheets)) != NULL;) {
        markup_block(markup, BLOCK_PARAGRAPH, sheet->caption);
        write_table(markup, sheet, table->grid_width > 0 ? SIZE_MAX : most_rows);
    }
}

void markup_ruled_lines(markup_type markup, int count) {
    for (int i = 0; i < count; i++) {
        write_either(markup, "<div class=\"ruled\"></div>\n",
                     ". . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .\n\n");
    }
}

void markup_page_break(markup_type markup) {
    write_either(markup, "<div class=\"break\"></div>\n", "---\n\n");
}
