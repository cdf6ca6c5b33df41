/* Cuts the text into lines, has each one read, and finishes the tree. */
#include "boxcars/core/notation/parser.h"

#include "boxcars/core/notation/forms.h"
#include "boxcars/core/notation/hints.h"
#include "boxcars/core/notation/line_parser.h"
#include "boxcars/core/notation/other_forms.h"
#include "boxcars/core/notation/quotients.h"
#include "boxcars/core/notation/shapes.h"
#include "boxcars/core/notation/shelf.h"
#include "boxcars/core/notation/slips.h"
#include "boxcars/core/notation/try_parser.h"
#include "boxcars/core/notation/two_meanings.h"
#include "boxcars/core/notation/two_results.h"
#include "boxcars/core/notation/value_parser.h"
#include "boxcars/core/notation/words.h"
#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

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
    if (expression->title == NULL && words[0] != '\0') {
        expression->title = arena_keep(&expression->memory, text_shown(words));
        expression->title_as_written = expression->title;
    }
    for (char *stop = strchr(words, ';'); stop != NULL; stop = strchr(stop, ';')) {
        *stop = ',';
    }
    text_add(one_line, "# %s", words);
}

/* Fills in `cut`, the title and the text. A ; ends a comment only where there are no real lines. */
static void cut_lines(expression_type *expression) {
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

static bool read_lines(parser_type *parser, problem_type *problem) {
    expression_type *expression = parser->expression;
    const char *end = expression->cut + strlen(expression->source);
    for (const char *line = expression->cut; line < end; line += strlen(line) + 1) {
        parser->scanner = (scanner_type){expression, line, line, problem};
        size_t characters = text_characters(scanner_peek(&parser->scanner));
        if (characters > EXPRESSION_MOST_CHARACTERS) {
            return problem_input(problem, "\"%s\" has %s characters. A line may have %s at most.",
                                 text_excerpt(line).text, number_grouped(characters).text,
                                 number_grouped(EXPRESSION_MOST_CHARACTERS).text);
        }
        if (characters > 0 && !line_parser_read(parser)) {
            return false;
        }
    }
    if (expression->rule_count == 0 && expression->tries.count > 0) {
        return problem_input(
            problem,
            "A \"try\" line only names a number. Add a line that uses it, such as %s of d6.",
            expression->tries.items[0].name.text);
    }
    if (expression->rule_count == 0) {
        return problem_input(problem, "%s Enter dice such as 2d6, d20 or 4d6kh3.",
                             expression->title != NULL ? "There is only a comment."
                                                       : "The answer is empty.");
    }
    return true;
}

/* False if the node can leave some of its dice unrolled, or roll them again. */
static bool rolls_all_once(const expression_type *expression, const node_type *node) {
    bool is_choice = node->kind == NODE_AND || node->kind == NODE_OR || node->kind == NODE_IF;
    for (size_t i = 1; i < node->operand_count && (is_choice || node->kind == NODE_REPEAT); i++) {
        if (expression_rolls(expression, node->operands[i])) {
            return false;
        }
    }
    return (node->kind != NODE_DICE && node->kind != NODE_DRAW) || node->operand_count == 0;
}

/* True if every go rolls each term once, in the order written. */
static bool rolls_each_term_once(const expression_type *expression) {
    if (expression->has_given) {
        return false;
    }
    bool may_have_ended = false;
    for (size_t i = 0; i < expression->rule_count; i++) {
        const rule_type *rule = &expression->rules[i];
        bool value_rolls = expression_rolls(expression, rule->value);
        if (rule_is_loop(rule) || (value_rolls && rule->test != NO_NODE)) {
            return false;
        }
        if (may_have_ended && (value_rolls || expression_rolls(expression, rule->test))) {
            return false;
        }
        if (rule->kind == RULE_RESULT) {
            may_have_ended = true;
        }
    }
    for (size_t i = 0; i < expression->node_count; i++) {
        if (!rolls_all_once(expression, &expression->nodes[i])) {
            return false;
        }
    }
    return true;
}

/* True for a lone result that is made of nothing but whole numbers, dice and operations. */
static bool is_one_formula(const expression_type *expression) {
    const rule_type *rule = &expression->rules[0];
    if (expression->rule_count != 1 || rule->kind != RULE_RESULT || rule->test != NO_NODE) {
        return false;
    }
    for (size_t i = 0; i < expression->node_count; i++) {
        const node_type *node = &expression->nodes[i];
        if (node->kind > NODE_OPERATION || node->shape.kind > RESULT_TEST) {
            return false;
        }
    }
    return true;
}

static parser_type start_reading(char *source, int depth, expression_type *expression) {
    *expression = (expression_type){.source = source, .shelf = shelf_make()};
    cut_lines(expression);
    return (parser_type){.read_value = value_parser_read, .expression = expression, .depth = depth};
}

static void stop_reading(parser_type *parser) {
    parser->expression->hint = arena_keep(&parser->expression->memory, parser->hints.bytes);
    free(parser->things);
}

static bool check_tree(parser_type *parser) {
    if (!words_check(parser)) {
        return false;
    }
    parser->has_met_two_meanings = !slips_check_joins(parser);
    if (parser->has_met_two_meanings || !shapes_settle(parser)) {
        return false;
    }
    parser->has_met_two_meanings = true;
    return two_results_check(parser) && forms_check(parser) && quotients_check(parser);
}

/* A loop may be left open, as it is while rules are being written. */
static refusal_kind try_rules(const char *text, size_t *offset) {
    expression_type expression;
    parser_type parser = start_reading(memory_copy_text(text), 0, &expression);
    problem_type problem = {0};
    bool is_good = read_lines(&parser, &problem) && (parser.loop_count > 0 || check_tree(&parser));
    *offset = problem.offset;
    stop_reading(&parser);
    expression_free(&expression);
    if (is_good) {
        return REFUSAL_NONE;
    }
    return problem.slip != SLIP_NONE ? REFUSAL_OF_SPELLING : REFUSAL_OF_MEANING;
}

/* Builds the tree from a source, which it takes over. */
static bool read_source(char *source, int depth, expression_type *expression,
                        problem_type *problem) {
    arena_type memory = {0};
    parser_type parser = start_reading(source, depth, expression);
    bool is_good = read_lines(&parser, problem);
    if (parser.cased.count > 0) {
        /* Words that came before a die such as d{A, a} were taken in any case, so start again. */
        text_list_type cased = {0};
        for (size_t i = 0; i < parser.cased.count; i++) {
            arena_add_text(&memory, &cased, parser.cased.items[i]);
        }
        char *copy = memory_copy_text(source);
        stop_reading(&parser);
        expression_free(expression);
        parser = start_reading(copy, depth, expression);
        parser.cased = cased;
        is_good = read_lines(&parser, problem);
    }
    is_good = is_good && line_parser_finish(&parser) && check_tree(&parser) &&
              two_meanings_refuse(&parser);
    if (is_good) {
        for (size_t i = 0; i < expression->term_count; i++) {
            term_type *term = &expression->terms[i];
            term->words = term_has_words(term) ? expression->words.items : NULL;
            term->word_count = term_has_words(term) ? expression->words.count : 0;
        }
        expression->rolls_each_term_once = rolls_each_term_once(expression);
        expression->is_plain = expression->rolls_each_term_once && parser.written_out == 0 &&
                               is_one_formula(expression);
        hints_find(&parser);
    } else {
        other_forms_explain(expression, try_rules, problem);
        try_parser_explain(expression, problem);
        problem->has_two_meanings = parser.has_met_two_meanings;
    }
    stop_reading(&parser);
    arena_free(&memory);
    if (!is_good) {
        expression_free(expression);
    }
    return is_good;
}

/* A trimmed copy, in which only a newline or a space is left of any white space. */
static char *tidied(const char *text, bool joins_lines) {
    text_skip_spaces(&text);
    char *copy = text_trim(memory_copy_text(text));
    for (char *at = copy; *at != '\0'; at++) {
        bool ends_line = *at == '\n' || (*at == '\r' && at[1] != '\n');
        if (*at >= '\t' && *at <= '\r') {
            *at = ends_line && !joins_lines ? '\n' : ' ';
        }
    }
    return copy;
}

/* Plain dice may be broken over lines anywhere. Rules fail here, and are not worth explaining. */
static bool read_as_one_line(const char *text, int depth, expression_type *expression) {
    char *line = tidied(text, true);
    size_t offset = 0;
    problem_type unused;
    if (try_rules(line, &offset) != REFUSAL_NONE) {
        free(line);
        return false;
    }
    if (read_source(line, depth, expression, &unused) && expression->is_plain) {
        return true;
    }
    expression_free(expression);
    return false;
}

bool parser_read(const char *text, int depth, expression_type *expression, problem_type *problem) {
    *expression = (expression_type){0};
    size_t characters = text_characters(text);
    if (characters > EXPRESSION_MOST_TEXT) {
        return problem_input(problem, "\"%s\" has %s characters. Rules may have %s at most.",
                             text_excerpt(text).text, number_grouped(characters).text,
                             number_grouped(EXPRESSION_MOST_TEXT).text);
    }
    bool may_join = strpbrk(text, "\r\n") != NULL && strpbrk(text, "#;") == NULL;
    if (may_join && read_as_one_line(text, depth, expression)) {
        return true;
    }
    return read_source(tidied(text, false), depth, expression, problem);
}

void parser_read_tries(const char *text, expression_type *expression) {
    problem_type unused;
    parser_type parser = start_reading(tidied(text, false), 0, expression);
    const char *end = expression->cut + strlen(expression->source);
    for (const char *line = expression->cut; line < end; line += strlen(line) + 1) {
        parser.scanner = (scanner_type){expression, line, line, &unused};
        parser_type ahead = parser;
        if (*scanner_peek(&parser.scanner) == '\0') {
            continue;
        }
        if (!try_parser_take_word(&ahead)) {
            break;
        }
        if (!line_parser_read(&parser)) {
            expression->tries.count = 0;
            break;
        }
    }
    stop_reading(&parser);
}

char *parser_one_line(const char *text) {
    expression_type expression = {.source = tidied(text, false)};
    cut_lines(&expression);
    char *line = memory_copy_text(expression.text);
    expression_free(&expression);
    return line;
}
