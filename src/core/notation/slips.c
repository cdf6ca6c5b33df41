#include "boxcars/core/notation/slips.h"

#include "boxcars/support/memory.h"

#include <inttypes.h>
#include <string.h>

enum { LONGEST_COMPARED = 48 };

/* How many letters must be added, dropped, changed or swapped to turn one word into the other. */
static size_t distance_between(const char *word, const char *other) {
    size_t steps[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1];
    size_t rows = SMALLER(strlen(word), LONGEST_COMPARED);
    size_t columns = SMALLER(strlen(other), LONGEST_COMPARED);
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            size_t best = i + j;
            if (i > 0 && j > 0) {
                best = SMALLER(steps[i - 1][j], steps[i][j - 1]) + 1;
                size_t by_changing = steps[i - 1][j - 1];
                if (word[i - 1] != other[j - 1]) {
                    by_changing++;
                }
                best = SMALLER(best, by_changing);
            }
            if (i > 1 && j > 1 && word[i - 1] == other[j - 2] && word[i - 2] == other[j - 1]) {
                best = SMALLER(best, steps[i - 2][j - 2] + 1);
            }
            steps[i][j] = best;
        }
    }
    return steps[rows][columns];
}

/* The likeliest meaning of a mistyped word. */
typedef struct {
    const char *word;
    const char *nearest; /* NULL while none is near enough */
    size_t distance;
} guess_type;

static void consider(guess_type *guess, const char *candidate) {
    size_t distance = distance_between(guess->word, candidate);
    if (distance <= 1 + strlen(guess->word) / 4 &&
        (guess->nearest == NULL || distance < guess->distance)) {
        *guess = (guess_type){guess->word, candidate, distance};
    }
}

static void consider_functions(guess_type *guess) {
    for (const measure_spelling_type *measure = measure_spellings; measure->spelling; measure++) {
        if (measure->kind != MEASURE_HAS) {
            consider(guess, measure->spelling);
        }
    }
    for (size_t i = 0; i < operation_count; i++) {
        if (operations[i].syntax == SYNTAX_FUNCTION) {
            consider(guess, operations[i].spelling);
        }
    }
}

bool slips_unknown_function(parser_type *parser, const char *place, const char *word) {
    guess_type guess = {.word = word};
    consider_functions(&guess);
    phrase_type advice = text_phrase("Use one such as count, highest, alike, average, min or max.");
    if (text_is_same(word, "sum") || text_is_same(word, "total")) {
        advice = text_phrase("A pool is its total already, so leave the word out.");
    } else if (text_is_same(word, "mean") || text_is_same(word, "avg")) {
        advice = text_phrase("Did you mean average?");
    } else if (text_is_same(word, "d")) {
        advice = text_phrase("The sides of a die must be a plain number, as in d6.");
    } else if (guess.nearest != NULL) {
        advice = text_phrase("Did you mean %s?", guess.nearest);
    }
    return scanner_fail(&parser->scanner, place, "There is no function called \"%s\". %s",
                        text_excerpt(word).text, advice.text);
}

static phrase_type advice_for_word(const parser_type *parser, const node_type *node,
                                   const char *word) {
    static const char *const things[] = {"coin", "doubles"};
    const expression_type *expression = parser->expression;
    guess_type guess = {.word = word};
    for (size_t i = 0; i < expression->name_count; i++) {
        const name_type *name = &expression->names[i];
        if (text_is_same(word, name->spelling)) {
            return text_phrase("It is made by a later line, or lasts for only one pass of its "
                               "loop. Give it a first value earlier: let %s = 0.",
                               text_excerpt(word).text);
        }
        if (expression->rules[name->first_rule].offset < node->offset) {
            consider(&guess, name->spelling);
        }
    }
    for (size_t i = 0; i < expression->words.count; i++) {
        if (parser->is_listed[i]) {
            consider(&guess, expression->words.items[i]);
        }
    }
    for (size_t i = 0; i < LENGTH_OF(things); i++) {
        consider(&guess, things[i]);
    }
    if (guess.nearest != NULL) {
        return text_phrase("Did you mean %s?", guess.nearest);
    }
    consider_functions(&guess);
    if (guess.nearest != NULL && guess.distance == 0) {
        return text_phrase("It needs an opening bracket, as in %s(...).", guess.nearest);
    }
    if (text_is_same(word, "bag") || text_is_same(word, "spinner")) {
        return text_phrase("List what is on it or in it, as in %s{red:3, blue:2}.", word);
    }
    if (expression->rule_count == 1 && expression->node_count == 1) {
        return text_phrase("Use dice such as 2d6, coin or spinner{red, blue}.");
    }
    return text_phrase("Make a name with let, or put a new word in quotation marks.");
}

bool slips_unknown_word(parser_type *parser, const node_type *node) {
    const char *word = parser->expression->words.items[node->number - TERM_FIRST_WORD];
    return expression_fail(parser->expression, node->offset, parser->scanner.problem,
                           "There is no name or face called \"%s\". %s", text_excerpt(word).text,
                           advice_for_word(parser, node, word).text);
}

bool slips_bare_value(parser_type *parser, const rule_type *rule) {
    const expression_type *expression = parser->expression;
    const node_type *value = &expression->nodes[rule->value];
    bool sets_name = value->kind == NODE_OPERATION && value->operation == operations_find("=") &&
                     expression->nodes[value->left].offset == rule->offset &&
                     (expression->nodes[value->left].kind == NODE_NAME ||
                      expression->nodes[value->left].kind == NODE_WORD);
    return expression_fail(expression, rule->offset, parser->scanner.problem,
                           "Only the last line may be a value alone. %s",
                           sets_name ? "To give a name a value, start the line with \"let\"."
                                     : "To end the go here, start the line with \"result\".");
}

/* Roll20 goes on after a count of successes: 5d10>=7f1 and 5d10>=7! */
static phrase_type advice_after_comparison(const parser_type *parser, scanner_type ahead) {
    const expression_type *expression = parser->expression;
    const node_type *last = &expression->nodes[building_last(parser)];
    if (last->kind != NODE_OPERATION || last->operation->syntax != SYNTAX_COMPARISON ||
        expression->nodes[last->left].kind != NODE_DICE ||
        expression->nodes[last->right].kind != NODE_NUMBER) {
        return (phrase_type){""};
    }
    phrase_type dice = building_text_before(parser, last);
    const char *relation = operation_as_in_roll20(last->operation)->spelling;
    int64_t target = expression->nodes[last->right].number;
    if (scanner_take(&ahead, "!")) {
        return text_phrase("To count successes on exploding dice, write %s!cs%s%" PRId64 ".",
                           dice.text, relation, target);
    }
    int64_t failure = 0;
    if (!scanner_take(&ahead, "f")) {
        return (phrase_type){""};
    }
    const operation_type *fails = scanner_take_operation(&ahead, SYNTAX_COMPARISON);
    if (!scanner_sees_digit(&ahead) || !scanner_number(&ahead, "", &failure)) {
        return (phrase_type){""};
    }
    return text_phrase("For successes minus failures, write let r = %s; count(r, %s%" PRId64
                       ") - count(r, %s%" PRId64 ")",
                       dice.text, relation, target,
                       fails != NULL ? operation_as_in_roll20(fails)->spelling : "", failure);
}

/* Pupils multiply with x, and Foundry explodes with it. */
static phrase_type advice_on_x(const parser_type *parser, scanner_type ahead) {
    const expression_type *expression = parser->expression;
    phrase_type written = text_phrase("%.*s", (int)(ahead.at - ahead.line), ahead.line);
    phrase_type before = text_excerpt(text_trim(written.text));
    if (!scanner_take(&ahead, "x")) {
        return (phrase_type){""};
    }
    phrase_type after = text_excerpt(scanner_peek(&ahead));
    bool may_explode = expression->nodes[building_last(parser)].kind == NODE_DICE &&
                       !scanner_sees_die(&ahead) && *ahead.at != '(';
    bool has_factor = scanner_sees_digit(&ahead) || scanner_sees_die(&ahead) || *ahead.at == '(';
    if (may_explode) {
        return text_phrase("For exploding dice, write %s!%s. To multiply, use *, as in %s*%s.",
                           before.text, after.text, before.text, has_factor ? after.text : "2");
    }
    if (has_factor) {
        return text_phrase("To multiply, write %s*%s.", before.text, after.text);
    }
    return (phrase_type){""};
}

static phrase_type advice_on_sign(scanner_type ahead) {
    static const char *const signs[][2] = {
        {"!=", "For \"not equal\", write <>."},
        {"&&", "Join two tests with \"and\"."},
        {"||", "Join two tests with \"or\"."},
        {"%", "For a remainder, write \"mod\"."},
        {"dice", "Say which dice, as in 2d6."},
        {"not in", "Put \"not\" first, as in not d6 in {1, 2}."},
        {"if ", "Only \"let\" and \"result\" lines can end in a test. Start with one of them."},
    };
    for (size_t i = 0; i < LENGTH_OF(signs); i++) {
        if (scanner_take(&ahead, signs[i][0])) {
            return text_phrase("%s", signs[i][1]);
        }
    }
    return (phrase_type){""};
}

bool slips_expected(parser_type *parser, const char *wanted) {
    scanner_type *scanner = &parser->scanner;
    const char *place = scanner_peek(scanner);
    const phrase_type advice[] = {advice_on_sign(*scanner), advice_on_x(parser, *scanner),
                                  advice_after_comparison(parser, *scanner)};
    for (size_t i = 0; i < LENGTH_OF(advice); i++) {
        if (advice[i].text[0] != '\0') {
            return scanner_fail(scanner, place, "\"%s\" does not fit here. %s",
                                text_excerpt(place).text, advice[i].text);
        }
    }
    return scanner_expected(scanner, wanted);
}
