/* The parts of a document, in HTML or in Markdown. Every text is escaped, and so stays text. */
#pragma once

#include "boxcars/report/table.h"
#include "boxcars/support/arena.h"

#include <stdio.h>

typedef struct {
    FILE *stream;
    bool is_html;
} markup_type;

typedef enum { BLOCK_TITLE, BLOCK_HEADING, BLOCK_PARAGRAPH, BLOCK_CAPTION } block_kind;

/* In HTML these make one page with its own styles, for A4 or Letter. Markdown needs neither. */
void markup_start(markup_type markup, const char *title);
void markup_finish(markup_type markup);

/* These enclose a part of an HTML page, of a class in page_style.c. In Markdown they do nothing. */
void markup_open(markup_type markup, const char *class);
void markup_close(markup_type markup);

/* Writes some text, escaped. The escapes of HTML serve SVG too. */
void markup_text(markup_type markup, const char *text);

/* Writes a title, heading or paragraph; or nothing, if the text is NULL. */
void markup_block(markup_type markup, block_kind kind, const char *text);
PRINTF_LIKE(3, 4) void markup_say(markup_type markup, block_kind kind, const char *pattern, ...);

/* Lines to be typed as they are. They must hold no control characters. */
void markup_code(markup_type markup, text_list_type lines);

/* In HTML, a table of more than `most_rows` is cut into equal parts, which stand side by side. */
void markup_table(markup_type markup, const table_type *table, size_t most_rows);

/* The `most_rows` that cuts a table into three parts, or fewer if it is short. */
size_t markup_rows_in_thirds(const table_type *table);

/* Empty lines to write on. */
void markup_ruled_lines(markup_type markup, int count);

void markup_page_break(markup_type markup);
