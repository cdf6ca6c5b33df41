#include "boxcars/report/writers/markup.h"
#include "boxcars/report/writers/writer.h"

void writer_markdown(FILE *stream, const report_type *report) {
    markup_type markup = {stream, .is_html = false};
    markup_block(markup, BLOCK_TITLE, report->viewing.title);
    block_kind subject_block = report->viewing.title != NULL ? BLOCK_PARAGRAPH : BLOCK_TITLE;
    markup_say(markup, subject_block, "%s: %s", report->about.title, report->about.subject);
    if (report->viewing.author != NULL) {
        markup_say(markup, BLOCK_PARAGRAPH, "By %s", report->viewing.author);
    }
    markup_block(markup, BLOCK_HEADING, "Question");
    markup_block(markup, BLOCK_PARAGRAPH, report->about.question);
    markup_block(markup, BLOCK_HEADING, "Method");
    markup_block(markup, BLOCK_PARAGRAPH, report->about.method);
    markup_code(markup, report->about.listing);
    markup_block(markup, BLOCK_PARAGRAPH, report->about.origin);
    const char *command = report->about.command;
    if (command != NULL) {
        markup_block(markup, BLOCK_PARAGRAPH, "To run it again:");
        markup_code(markup, (text_list_type){.items = &command, .count = 1});
    }
    markup_block(markup, BLOCK_HEADING, "Results");
    for (size_t i = 0; i < report->about.hints.count; i++) {
        markup_block(markup, BLOCK_PARAGRAPH, report->about.hints.items[i]);
    }
    for (size_t i = 0; i < report->table_count; i++) {
        markup_table(markup, &report->tables[i], SIZE_MAX);
    }
    markup_block(markup, BLOCK_HEADING, report->print.sentences.count > 0 ? "Finding" : NULL);
    for (size_t i = 0; i < report->print.sentences.count; i++) {
        markup_block(markup, BLOCK_PARAGRAPH, report->print.sentences.items[i]);
    }
}
