#include "boxcars/core/notation/try_parser.h"

#include <string.h>

bool try_parser_take_word(parser_type *parser) {
    scanner_type ahead = parser->scanner;
    size_t name = 0;
    if (building_find_name(parser, "try", &name) || building_find_thing(parser, "try") != NULL ||
        !scanner_take_word(&ahead, "try")) {
        return false;
    }
    scanner_type at_name = ahead;
    phrase_type word = scanner_word(&ahead);
    /* A face that is called "try" can be followed only by a word that joins it to another value. */
    bool is_joint = building_is_reserved(word.text) || scanner_take_word(&ahead, "with") ||
                    scanner_take_word(&ahead, "without");
    ahead = at_name;
    bool has_value = scanner_take_word(&ahead, word.text) && scanner_take(&ahead, "=");
    if (word.text[0] == '\0' || (is_joint && !has_value)) {
        return false;
    }
    parser->scanner = at_name;
    return true;
}

bool try_parser_check_free(parser_type *parser) {
    const try_type *own = scanner_sees_try(&parser->scanner);
    if (own == NULL) {
        return true;
    }
    return scanner_fail(
        &parser->scanner, parser->scanner.at,
        "\"%s\" is a try already, and stays the same for a whole run. Choose another name; a "
        "number that changes can start from it, as in let left = %s.",
        own->name.text, own->name.text);
}

static bool check_place(parser_type *parser, const char *name) {
    scanner_type *scanner = &parser->scanner;
    const expression_type *expression = parser->expression;
    if (expression->rule_count > 0 || parser->thing_count > 0) {
        return scanner_fail(scanner, scanner->line,
                            "A \"try\" line must come before the other lines. Move it to the top.");
    }
    if (expression->tries.count == TRIES_MOST) {
        return scanner_fail(scanner, scanner->line,
                            "\"%s\" is one try too many. Rules may have %d at most.",
                            text_excerpt(name).text, TRIES_MOST);
    }
    if (text_characters(name) > EXPRESSION_LONGEST_WORD) {
        return scanner_fail(scanner, scanner->line,
                            "\"%s\" is too long. The name of a try has %d characters at most.",
                            text_excerpt(name).text, EXPRESSION_LONGEST_WORD);
    }
    return true;
}

/* A "try" line has no lists, so a comma in it can only group the digits of 1,000. */
static bool read_grouped(const char **at, int64_t *value) {
    phrase_type text = text_phrase("%.*s", (int)strspn(*at, TEXT_DIGITS ","), *at);
    problem_type unused;
    if (strchr(text.text, ',') == NULL || !tries_parse_value("", text.text, value, &unused)) {
        return false;
    }
    *at += strlen(text.text);
    return true;
}

static bool parse_value(scanner_type *scanner, int64_t *value) {
    scanner_peek(scanner);
    return read_grouped(&scanner->at, value) || tries_read_value(&scanner->at, value) ||
           scanner_expected(scanner, text_phrase("a number such as 30, -2 or 0.5, up to 10^12 and "
                                                 "with %d decimals at most",
                                                 TRIES_MOST_DECIMALS)
                                         .text);
}

static bool parse_word_and_value(scanner_type *scanner, const char *word, int64_t *value) {
    if (!scanner_take_word(scanner, word)) {
        return scanner_expected(
            scanner, text_phrase("\"%s\", as in try people = 23 from 2 to 80", word).text);
    }
    return parse_value(scanner, value);
}

static bool check_range(scanner_type *scanner, const char *place, const try_type *own) {
    if (own->high < own->low) {
        return scanner_fail(scanner, place,
                            "The range %s to %s runs backwards. Put the lower number first.",
                            tries_value_text(own->low).text, tries_value_text(own->high).text);
    }
    if (own->step <= 0) {
        return scanner_fail(scanner, place, "A step of %s goes nowhere. Use one above 0.",
                            tries_value_text(own->step).text);
    }
    if (own->value < own->low || own->value > own->high) {
        return scanner_fail(scanner, place,
                            "%s lies outside %s. Start within the range, or widen it.",
                            tries_value_text(own->value).text, tries_range_text(own).text);
    }
    return true;
}

bool try_parser_read(parser_type *parser, const char *name) {
    scanner_type *scanner = &parser->scanner;
    expression_type *expression = parser->expression;
    const char *place = scanner_peek(scanner);
    try_type own = {text_phrase("%s", name), .step = TRIES_ONE,
                    .start = (size_t)(place - expression->cut)};
    bool has_value = scanner_take(scanner, "=");
    if (!check_place(parser, name) || (has_value && !parse_value(scanner, &own.value)) ||
        !parse_word_and_value(scanner, "from", &own.low) ||
        !parse_word_and_value(scanner, "to", &own.high)) {
        return false;
    }
    scanner_type ahead = *scanner;
    if (scanner_take_word(&ahead, "by") && !parse_word_and_value(scanner, "by", &own.step)) {
        return false;
    }
    own.end = (size_t)(scanner->at - expression->cut);
    if (*scanner_peek(scanner) != '\0') {
        return scanner_expected(scanner, "a new line, or \"by\" and a step such as 2 or 0.5");
    }
    if (!has_value) {
        own.value = own.low;
    }
    if (!check_range(scanner, place, &own)) {
        return false;
    }
    expression->tries.items[expression->tries.count++] = own;
    if (expression->title != NULL) {
        expression->title =
            arena_keep(&expression->memory,
                       tries_quote(expression->title, name, tries_value_text(own.value).text));
    }
    return true;
}

/* True for the like of nd6 and dn, which run a try and a die together. */
static bool is_joined_to_die(const char *word, const char *name) {
    const char *at = word;
    if (text_skip(&at, name) && text_skip(&at, "d") && text_is_digit(at)) {
        return true;
    }
    at = word;
    return text_skip(&at, "d") && text_is_same(at, name);
}

void try_parser_explain(const expression_type *expression, problem_type *problem) {
    const tries_type *tries = &expression->tries;
    if (tries->count == 0 || problem->slip == SLIP_NONE) {
        return;
    }
    scanner_type scanner = {expression, .at = expression->cut + problem->offset};
    phrase_type word = scanner_word(&scanner);
    for (size_t i = 0; i < tries->count; i++) {
        const char *name = tries->items[i].name.text;
        if (is_joined_to_die(word.text, name)) {
            expression_fail(expression, problem->offset, problem,
                            "\"%s\" is read as one word. In dice, put a try in brackets, as in "
                            "(%s)d6 or 2d(%s).",
                            text_excerpt(word.text).text, name, name);
            return;
        }
    }
}
