/* Recursive descent, with a level for each syntax_kind:
 *
 *     comparison = sum [relation sum]
 *     sum        = product {("+" | "-") product}
 *     product    = signed {("*" | "/") signed}
 *     signed     = {"-"} primary
 *     primary    = number | [number] "d" term | [function] "(" comparison ["," comparison] ")"
 *
 * Each function leaves the node that it read at the end of the list. */
#include "boxcars/core/notation/parser.h"

#include "boxcars/core/notation/term_parser.h"
#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <inttypes.h>

typedef struct {
    scanner_type scanner;
    expression_type *expression;
    size_t node_capacity;
    size_t term_capacity;
    int depth;
    int level;
    double draws;
} parser_type;

static bool parse_chain(parser_type *parser, syntax_kind syntax);

static size_t last_node(const parser_type *parser) {
    return parser->expression->node_count - 1;
}

static void add_node(parser_type *parser, const char *place, node_type node) {
    expression_type *expression = parser->expression;
    node.offset = (size_t)(place - parser->scanner.text);
    expression->nodes = memory_grow(expression->nodes, &parser->node_capacity,
                                    expression->node_count + 1, sizeof node);
    expression->nodes[expression->node_count++] = node;
}

static void add_operation(parser_type *parser, const char *place, const operation_type *operation,
                          size_t left) {
    add_node(parser, place,
             (node_type){.kind = NODE_OPERATION,
                         .operation = operation,
                         .left = left,
                         .right = last_node(parser)});
}

static bool parse_dice(parser_type *parser, const char *start, int64_t count) {
    scanner_type *scanner = &parser->scanner;
    expression_type *expression = parser->expression;
    if (count < 1 || count > EXPRESSION_MOST_DICE) {
        return scanner_fail(scanner, start, "%" PRId64 " dice is too %s. Roll 1 to %s at a time.",
                            count, count < 1 ? "few" : "many",
                            number_grouped(EXPRESSION_MOST_DICE).text);
    }
    expression->terms = memory_grow(expression->terms, &parser->term_capacity,
                                    expression->term_count + 1, sizeof(term_type));
    size_t index = expression->term_count++;
    expression->terms[index] = (term_type){.count = (int)count, .depth = parser->depth};
    add_node(parser, start, (node_type){.kind = NODE_DICE, .term = index});
    if (!term_parser_read(scanner, start, &expression->terms[index], &parser->draws)) {
        return false;
    }
    return parser->draws <= EXPRESSION_MOST_DRAWS ||
           scanner_fail(scanner, start,
                        "With its rerolls, one roll would throw about %.2g dice. The most is %s.",
                        parser->draws, number_grouped(EXPRESSION_MOST_DRAWS).text);
}

/* Reads "(x)" or "(x,y)", and gives the first operand's node. */
static bool parse_brackets(parser_type *parser, bool takes_two, size_t *first) {
    scanner_type *scanner = &parser->scanner;
    const char *place = scanner_peek(scanner);
    if (!scanner_take(scanner, "(")) {
        return scanner_expected(scanner, "an opening bracket, as in max(d6,d8)");
    }
    if (++parser->level > EXPRESSION_MOST_LEVELS) {
        return scanner_fail(scanner, place, "The brackets go too deep. The most is %d levels.",
                            EXPRESSION_MOST_LEVELS);
    }
    if (!parse_chain(parser, SYNTAX_COMPARISON)) {
        return false;
    }
    *first = last_node(parser);
    if (takes_two && !scanner_take(scanner, ",")) {
        return scanner_expected(scanner, "a comma and a second value, as in max(d6,d8)");
    }
    if (takes_two && !parse_chain(parser, SYNTAX_COMPARISON)) {
        return false;
    }
    parser->level--;
    return scanner_take(scanner, ")") || scanner_expected(scanner, "a closing bracket");
}

static bool parse_primary(parser_type *parser) {
    scanner_type *scanner = &parser->scanner;
    const char *start = scanner_peek(scanner);
    size_t first = 0;
    const operation_type *function = scanner_take_operation(scanner, SYNTAX_FUNCTION);
    if (function != NULL) {
        if (!parse_brackets(parser, function->operands == 2, &first)) {
            return false;
        }
        add_operation(parser, start, function, first);
        return true;
    }
    /* Division already rounds down, so floor() is only a pair of brackets. */
    if (scanner_take(scanner, "floor") || *start == '(') {
        return parse_brackets(parser, false, &first);
    }
    if (scanner_take(scanner, "d")) {
        return parse_dice(parser, start, 1);
    }
    int64_t number = 0;
    if (!scanner_number(scanner, "dice or a number, such as 2d6 or 3", &number)) {
        return false;
    }
    if (scanner_take(scanner, "d")) {
        return parse_dice(parser, start, number);
    }
    add_node(parser, start, (node_type){.kind = NODE_NUMBER, .number = number});
    return true;
}

static bool parse_signed(parser_type *parser) {
    const char *place = scanner_peek(&parser->scanner);
    const operation_type *prefix = scanner_take_operation(&parser->scanner, SYNTAX_PREFIX);
    if (prefix == NULL) {
        return parse_primary(parser);
    }
    /* Two minus signs are no sign at all. */
    bool cancels = prefix->method == ODDS_BY_NEGATING && scanner_take(&parser->scanner, "-");
    if (!parse_signed(parser)) {
        return false;
    }
    if (!cancels) {
        add_operation(parser, place, prefix, last_node(parser));
    }
    return true;
}

/* Reads operands joined, from left to right, by the signs of one level. */
static bool parse_chain(parser_type *parser, syntax_kind syntax) {
    if (syntax == SYNTAX_PREFIX) {
        return parse_signed(parser);
    }
    if (!parse_chain(parser, syntax + 1)) {
        return false;
    }
    for (int signs = 0;; signs++) {
        const char *place = scanner_peek(&parser->scanner);
        size_t left = last_node(parser);
        const operation_type *operation = scanner_take_operation(&parser->scanner, syntax);
        if (operation == NULL) {
            return true;
        }
        if (syntax == SYNTAX_COMPARISON && signs > 0) {
            return scanner_fail(
                &parser->scanner, place,
                "Two comparisons in a row can be read in two ways. Put one in brackets.");
        }
        if (!parse_chain(parser, syntax + 1)) {
            return false;
        }
        add_operation(parser, place, operation, left);
    }
}

static bool check_length(const char *text, problem_type *problem) {
    size_t characters = 0;
    for (const char *at = text; *at != '\0'; characters++) {
        text_next(&at);
    }
    if (characters > EXPRESSION_MOST_CHARACTERS) {
        return problem_input(problem, "\"%s\" has %s characters. Dice may have %s at most.",
                             text_excerpt(text).text, number_grouped(characters).text,
                             number_grouped(EXPRESSION_MOST_CHARACTERS).text);
    }
    return !text_is_blank(text) ||
           problem_input(problem, "The answer is empty. Enter dice such as 2d6, d20 or 4d6kh3.");
}

bool parser_read(const char *text, int depth, expression_type *expression, problem_type *problem) {
    *expression = (expression_type){0};
    if (!check_length(text, problem)) {
        return false;
    }
    text_skip_spaces(&text);
    expression->text = text_trim(memory_copy_text(text));
    /* Reports and the first line of a file of rolls repeat this text, so it must be one line. */
    for (char *at = expression->text; *at != '\0'; at++) {
        if (*at >= '\t' && *at <= '\r') {
            *at = ' ';
        }
    }
    parser_type parser = {.scanner = {expression->text, expression->text, problem},
                          .expression = expression,
                          .depth = depth};
    if (parse_chain(&parser, SYNTAX_COMPARISON) &&
        (*scanner_peek(&parser.scanner) == '\0' ||
         scanner_expected(&parser.scanner, "a sign such as + to join two parts, or remove it"))) {
        return true;
    }
    expression_free(expression);
    return false;
}
