#include "boxcars/core/notation/line_parser.h"

#include "boxcars/core/notation/slips.h"
#include "boxcars/core/notation/value_parser.h"
#include "boxcars/support/memory.h"

#include <string.h>

static bool parse_into(parser_type *parser, size_t *node) {
    bool is_good = value_parser_read(parser);
    *node = building_last(parser);
    return is_good;
}

static bool parse_value_and_test(parser_type *parser, rule_type *rule) {
    if (!parse_into(parser, &rule->value)) {
        return false;
    }
    if (scanner_take_word(&parser->scanner, "if")) {
        return parse_into(parser, &rule->test);
    }
    return true;
}

/* True if a name's old value can outlive this `let`, or be wanted on the next pass of a loop. */
static bool keeps_its_place(const parser_type *parser, size_t name, const rule_type *rule) {
    if (rule->test != NO_NODE) {
        return true;
    }
    if (parser->loop_count == 0) {
        return false;
    }
    size_t innermost_loop = parser->loops[parser->loop_count - 1];
    return parser->expression->names[name].first_rule <= innermost_loop;
}

/* The name that a `let` sets: either one that is in use, or a new one. */
static size_t name_for(parser_type *parser, const char *spelling, const rule_type *rule) {
    expression_type *expression = parser->expression;
    size_t name = 0;
    if (!building_find_name(parser, spelling, &name) || !keeps_its_place(parser, name, rule)) {
        name = expression->name_count++;
        expression->names = memory_grow(expression->names, &parser->name_capacity,
                                        expression->name_count, sizeof(name_type));
        expression->names[name] = (name_type){arena_copy_text(&expression->memory, spelling),
                                              .first_rule = expression->rule_count};
    }
    expression->names[name].let_count++;
    return name;
}

static bool parse_let(parser_type *parser, rule_type *rule) {
    scanner_type *scanner = &parser->scanner;
    phrase_type word = scanner_word(scanner);
    if (word.text[0] == '\0') {
        return scanner_expected(scanner, "a name, as in let roll = 2d6");
    }
    if (building_is_reserved(word.text) || scanner_sees_die(scanner)) {
        return scanner_fail(scanner, scanner->at,
                            "\"%s\" is %s, so it cannot be a name. Choose another, such as a.",
                            text_excerpt(word.text).text,
                            scanner_sees_die(scanner) ? "a die" : "a word of the rules");
    }
    scanner->at += strlen(word.text);
    if (!scanner_take(scanner, "=")) {
        return scanner_expected(scanner,
                                "an = sign after a name of one word, as in let roll = 2d6");
    }
    if (!parse_value_and_test(parser, rule)) {
        return false;
    }
    rule->name = name_for(parser, word.text, rule);
    return true;
}

static bool parse_repeat(parser_type *parser, rule_type *rule) {
    scanner_type *scanner = &parser->scanner;
    if (parser->loop_count == EXPRESSION_MOST_LOOP_LEVELS) {
        return scanner_fail(scanner, scanner->line, "The loops go too deep. The most is %d levels.",
                            EXPRESSION_MOST_LOOP_LEVELS);
    }
    parser->loops[parser->loop_count++] = parser->expression->rule_count;
    rule->next = 0;
    if (*scanner_peek(scanner) == '\0') {
        rule->kind = RULE_REPEAT;
        return true;
    }
    if (scanner_take_word(scanner, "until")) {
        rule->kind = RULE_REPEAT_UNTIL;
        return parse_into(parser, &rule->test);
    }
    rule->kind = RULE_REPEAT_TIMES;
    if (!parse_into(parser, &rule->value)) {
        return false;
    }
    if (scanner_take_word(scanner, "times") || scanner_take_word(scanner, "time")) {
        return true;
    }
    return slips_expected(parser, "\"times\", as in repeat 3 times, or write repeat until a test");
}

static bool parse_end(parser_type *parser, const char *start) {
    if (parser->loop_count == 0) {
        return scanner_fail(&parser->scanner, start,
                            "This \"end\" has no loop to close. Start one with \"repeat\".");
    }
    parser->loop_count--;
    size_t loop = parser->loops[parser->loop_count];
    parser->expression->rules[loop].next = parser->expression->rule_count;
    if (*scanner_peek(&parser->scanner) != '\0') {
        return scanner_expected(&parser->scanner, "a new line or a ; after \"end\"");
    }
    return true;
}

static bool parse_rule(parser_type *parser, rule_type *rule) {
    scanner_type *scanner = &parser->scanner;
    if (scanner_take_word(scanner, "let")) {
        rule->kind = RULE_LET;
        return parse_let(parser, rule);
    }
    if (scanner_take_word(scanner, "given")) {
        rule->kind = RULE_GIVEN;
        parser->expression->has_given = true;
        return parse_into(parser, &rule->test);
    }
    if (scanner_take_word(scanner, "repeat")) {
        return parse_repeat(parser, rule);
    }
    rule->kind = RULE_RESULT;
    if (scanner_take_word(scanner, "result")) {
        return parse_value_and_test(parser, rule);
    }
    parser->has_bare_result = true;
    return parse_into(parser, &rule->value);
}

bool line_parser_read(parser_type *parser) {
    scanner_type *scanner = &parser->scanner;
    expression_type *expression = parser->expression;
    const char *start = scanner_peek(scanner);
    if (parser->has_bare_result) {
        return slips_bare_value(parser, &expression->rules[expression->rule_count - 1]);
    }
    if (scanner_take_word(scanner, "end")) {
        return parse_end(parser, start);
    }
    rule_type rule = {.value = NO_NODE,
                      .test = NO_NODE,
                      .next = expression->rule_count + 1,
                      .offset = (size_t)(start - expression->cut)};
    if (!parse_rule(parser, &rule)) {
        return false;
    }
    expression->rules = memory_grow(expression->rules, &parser->rule_capacity,
                                    expression->rule_count + 1, sizeof rule);
    expression->rules[expression->rule_count++] = rule;
    if (*scanner_peek(scanner) != '\0') {
        return slips_expected(parser, "a sign such as + to join two parts, or remove it");
    }
    return true;
}

bool line_parser_finish(parser_type *parser) {
    const expression_type *expression = parser->expression;
    if (parser->loop_count != 0) {
        return expression_fail(
            expression, expression->rules[parser->loops[parser->loop_count - 1]].offset,
            parser->scanner.problem, "This loop is not closed. Add a line that says \"end\".");
    }
    return true;
}
