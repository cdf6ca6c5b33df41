#include "boxcars/core/notation/cutting.h"

#include "boxcars/core/notation/scanner.h"
#include "boxcars/support/memory.h"

#include <stdlib.h>
#include <string.h>

/* Where a line's code stops: at a line end or a comment, but not inside a quotation or label. */
static char *end_of_code(char *at) {
    while (*at != '\0' && strchr(";#\n", *at) == NULL) {
        const char *end = *at == '[' ? at + strcspn(at, "]\n") : scanner_quotation_end(at);
        const char *next = end != NULL && *end != '\0' && *end != '\n' ? end : at;
        text_next(&next);
        at += next - at;
    }
    return at;
}

static void add_comment(expression_type *expression, char *comment, text_type *one_line) {
    char *words = text_trim(comment + strspn(comment, "#"));
    props_kind props = props_asked_by(words);
    if (props != PROPS_DICE) {
        expression->props = props;
    } else if (expression->title == NULL && words[0] != '\0') {
        expression->title = arena_keep(&expression->memory, text_shown(words));
        expression->title_as_written = expression->title;
    }
    for (char *stop = strchr(words, ';'); stop != NULL; stop = strchr(stop, ';')) {
        *stop = ',';
    }
    text_add(one_line, "# %s", words);
}

void cutting_cut_lines(expression_type *expression) {
    bool has_lines = strchr(expression->source, '\n') != NULL;
    text_type one_line = {0};
    expression->cut = memory_copy_text(expression->source);
    char *at = expression->cut;
    while (*at != '\0') {
        char *code_end = end_of_code(at);
        char *end = code_end;
        if (*code_end == '#') {
            end += strcspn(code_end, has_lines ? "\n" : ";");
        }
        char *next = *end == '\0' ? end : end + 1;
        char *comment = text_format("%.*s", (int)(end - code_end), code_end);
        memset(code_end, '\0', (size_t)(next - code_end));
        char *copy = memory_copy_text(at);
        const char *code = text_trim(copy);
        bool has_code = *code != '\0';
        bool has_comment = *comment != '\0';
        if (one_line.length > 0 && (has_code || has_comment)) {
            text_add(&one_line, "; ");
        }
        text_add(&one_line, "%s%s", code, has_code && has_comment ? " " : "");
        if (has_comment) {
            add_comment(expression, comment, &one_line);
        }
        free(copy);
        free(comment);
        at = next;
    }
    expression->text = text_take(&one_line);
}
