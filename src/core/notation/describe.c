#include "boxcars/core/notation/describe.h"

#include "boxcars/core/notation/average.h"
#include "boxcars/core/notation/describe_term.h"
#include "boxcars/core/notation/scanner.h"
#include "boxcars/support/memory.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_RULES_IN_WORDS = 3, LONGEST_READING = 200, LONGEST_QUESTION = 130 };

typedef struct {
    const expression_type *expression;
    text_type text;
    const char *verb; /* "is", or in a question "be" */
} wording_type;

static void add_node(wording_type *wording, size_t index);

static const node_type *node_at(const wording_type *wording, size_t index) {
    return &wording->expression->nodes[index];
}

/* Adds a node's words between two texts. They are stated, even if they are part of a question. */
static void add_stated(wording_type *wording, const char *before, size_t index, const char *after) {
    const char *verb = wording->verb;
    wording->verb = "is";
    text_add(&wording->text, "%s", before);
    add_node(wording, index);
    text_add(&wording->text, "%s", after);
    wording->verb = verb;
}

static bool is_clause(const node_type *node) {
    return node->shape.kind == RESULT_TEST && node->kind != NODE_NAME && node->kind != NODE_IF;
}

/* Words have no precedence, so whatever could run into its neighbours goes in brackets. */
static bool is_bare(const wording_type *wording, const node_type *node) {
    switch (node->kind) {
    case NODE_DICE:
        return node->operand_count == 0 &&
               term_is_unmodified(&wording->expression->terms[node->term]) &&
               (term_is_numbered(&wording->expression->terms[node->term]) ||
                wording->expression->terms[node->term].thing == THING_COIN);
    case NODE_OPERATION:
        return node->operation == &operation_as_average &&
               is_bare(wording, node_at(wording, node->left));
    case NODE_GROUP:
        return term_is_unmodified(node->keeping);
    case NODE_MEASURE:
        return true;
    default:
        return node->operand_count == 0;
    }
}

static void add_value(wording_type *wording, size_t index, bool may_be_bare) {
    const node_type *node = node_at(wording, index);
    if (is_clause(node)) {
        add_stated(wording, "(1 if ", index, ", otherwise 0)");
    } else {
        bool has_brackets = !may_be_bare && !is_bare(wording, node);
        add_stated(wording, has_brackets ? "(" : "", index, has_brackets ? ")" : "");
    }
}

static void add_test(wording_type *wording, size_t index, bool may_be_joined) {
    const node_type *node = node_at(wording, index);
    bool has_brackets = !may_be_joined && (node->kind == NODE_AND || node->kind == NODE_OR);
    text_add(&wording->text, "%s", has_brackets ? "(" : "");
    if (is_clause(node)) {
        add_node(wording, index);
    } else {
        add_value(wording, index, false);
        text_add(&wording->text, " %s %s", wording->verb,
                 node->shape.kind == RESULT_TEST ? "true" : "other than 0");
    }
    text_add(&wording->text, "%s", has_brackets ? ")" : "");
}

static void add_stated_test(wording_type *wording, const char *before, size_t index) {
    const char *verb = wording->verb;
    wording->verb = "is";
    text_add(&wording->text, "%s", before);
    add_test(wording, index, true);
    wording->verb = verb;
}

/* Copies a pattern up to its next place for an operand, and returns that place's sign. */
static char add_pattern(wording_type *wording, const char **pattern) {
    for (;;) {
        int length = (int)strcspn(*pattern, "#@~");
        char sign = (*pattern)[length];
        text_add(&wording->text, "%.*s%s", length, *pattern, sign == '~' ? wording->verb : "");
        *pattern += length;
        if (sign != '\0') {
            *pattern += 1;
        }
        if (sign != '~') {
            return sign;
        }
    }
}

static bool is_sum(const node_type *node) {
    return node->kind == NODE_OPERATION && node->operation->syntax == SYNTAX_SUM;
}

static bool asks_if_all_alike(const wording_type *wording, const node_type *node) {
    const node_type *left = node_at(wording, node->left);
    const node_type *right = node_at(wording, node->right);
    return node->operation == operations_find("=") && left->kind == NODE_MEASURE &&
           left->measure->kind == MEASURE_ALIKE && right->kind == NODE_NUMBER &&
           right->number == node_at(wording, left->left)->shape.size;
}

static void add_operation(wording_type *wording, const node_type *node) {
    bool matches_word = node->operation == operations_find("=") &&
                        node_at(wording, node->left)->shape.kind == RESULT_WORD;
    const char *pattern = matches_word ? "# ~ #" : node->operation->words;
    if (asks_if_all_alike(wording, node)) {
        add_value(wording, node_at(wording, node->left)->left, false);
        text_add(&wording->text, " show the same face");
        return;
    }
    for (size_t i = 0; add_pattern(wording, &pattern) != '\0'; i++) {
        const node_type *operand = node_at(wording, node->operands[i]);
        if (node->operation->syntax == SYNTAX_NEGATION) {
            add_stated_test(wording, is_clause(operand) ? "(" : "", node->left);
            text_add(&wording->text, "%s", is_clause(operand) ? ")" : "");
            continue;
        }
        if (operation_is_test(node->operation) && node->operand_count == 1 &&
            operand->kind == NODE_OPERATION && operand->operation == operations_find("*")) {
            text_add(&wording->text, "the product of ");
            add_value(wording, operand->left, false);
            text_add(&wording->text, " and ");
            add_value(wording, operand->right, false);
            continue;
        }
        if (operation_is_test(node->operation) && operand->kind != NODE_NAME &&
            operand->shape.size != 1) {
            text_add(&wording->text, "the total of ");
        }
        add_value(wording, node->operands[i], i == 0 && is_sum(node) && is_sum(operand));
    }
}

static void add_argument(wording_type *wording, const node_type *node) {
    static const char *const ranks[] = {"", "second ", "third ", "fourth ", "fifth ", "sixth "};
    const node_type *argument = node_at(wording, node->right);
    wording_type own = {wording->expression, .verb = "is"};
    add_value(&own, node->right, false);
    if (node->measure->argument == ARGUMENT_MATCH) {
        describe_term_condition(&wording->text, node->operation, own.text.bytes);
    } else if (node->measure->argument != ARGUMENT_RANK) {
        text_add(&wording->text, "%s", own.text.bytes);
    } else if (argument->kind == NODE_NUMBER && argument->number <= (int64_t)LENGTH_OF(ranks)) {
        text_add(&wording->text, "%s", ranks[argument->number - 1]);
    } else {
        text_add(&wording->text, "number %s ", own.text.bytes);
    }
    free(own.text.bytes);
}

static void add_measure(wording_type *wording, const node_type *node) {
    const char *pattern = node->measure->words;
    for (char sign = add_pattern(wording, &pattern); sign != '\0';
         sign = add_pattern(wording, &pattern)) {
        if (sign == '#') {
            add_value(wording, node->left, false);
        } else {
            add_argument(wording, node);
        }
    }
}

static void add_dice(wording_type *wording, const node_type *node) {
    const term_type *term = &wording->expression->terms[node->term];
    int count = node->operand_count == 0 ? term->count : 0;
    if (node->operand_count > 0 && node_at(wording, node->left)->kind == NODE_NUMBER) {
        count = (int)node_at(wording, node->left)->number;
        text_add(&wording->text, "%s", count == 0 ? "no " : "");
    }
    describe_term_things(&wording->text, term, count);
    if (node->operand_count > 0 && node_at(wording, node->left)->kind != NODE_NUMBER) {
        text_add(&wording->text, ", as many as ");
        add_value(wording, node->left, false);
    }
    describe_term_modifiers(&wording->text, term);
    if (term->thing == THING_BAG && count != 1) {
        text_add(&wording->text, node->kind == NODE_DRAW ? ", not put back" : ", each put back");
    }
}

static void add_group(wording_type *wording, const node_type *node) {
    text_add(&wording->text, "{");
    for (size_t i = 0; i < node->operand_count; i++) {
        text_add_separator(&wording->text, i, node->operand_count, "and");
        add_value(wording, node->operands[i], false);
    }
    text_add(&wording->text, "}");
    describe_term_modifiers(&wording->text, node->keeping);
}

static void add_node(wording_type *wording, size_t index) {
    const expression_type *expression = wording->expression;
    const node_type *node = node_at(wording, index);
    text_type *text = &wording->text;
    switch (node->kind) {
    case NODE_NUMBER:
        if (node->shape.kind == RESULT_AVERAGE) {
            text_add(text, "%.12g", average_as_double(node->number));
        } else {
            text_add(text, "%" PRId64, node->number);
        }
        break;
    case NODE_WORD:
        text_add(text, "%s", expression->words.items[node->number - TERM_FIRST_WORD]);
        break;
    case NODE_NAME:
        text_add(text, "%s", expression->names[node->name].spelling);
        break;
    case NODE_DICE:
    case NODE_DRAW:
        add_dice(wording, node);
        break;
    case NODE_OPERATION:
        add_operation(wording, node);
        break;
    case NODE_REPEAT:
        add_value(wording, node->left, false);
        text_add(text, node->shape.size == 1 ? " go at " : " separate goes at ");
        add_value(wording, node->right, false);
        break;
    case NODE_GROUP:
        add_group(wording, node);
        break;
    case NODE_MEASURE:
        add_measure(wording, node);
        break;
    case NODE_AND:
    case NODE_OR:
        add_test(wording, node->left, node_at(wording, node->left)->kind == node->kind);
        text_add(text, node->kind == NODE_AND ? " and " : " or ");
        add_test(wording, node->right, false);
        break;
    case NODE_IF:
        add_value(wording, node->operands[1], node_at(wording, node->operands[1])->kind != NODE_IF);
        add_stated_test(wording, " if ", node->left);
        text_add(text, ", otherwise ");
        add_value(wording, node->right, true);
        break;
    }
}

static void add_rule(wording_type *wording, const rule_type *rule) {
    if (rule->kind == RULE_GIVEN) {
        add_stated_test(wording, "given that ", rule->test);
        return;
    }
    if (rule->kind == RULE_LET) {
        text_add(&wording->text, "%s is ", wording->expression->names[rule->name].spelling);
    } else if (wording->expression->rule_count > 1) {
        text_add(&wording->text, "the result is ");
    }
    add_stated(wording, is_clause(node_at(wording, rule->value)) ? "whether " : "", rule->value,
               "");
    if (rule->test != NO_NODE) {
        add_stated_test(wording, " if ", rule->test);
    }
}

/* Hands over the wording, or returns NULL if it has come out too long. */
static char *finish(wording_type *wording, int longest) {
    if (text_width(wording->text.bytes) > longest) {
        free(wording->text.bytes);
        return NULL;
    }
    return wording->text.bytes;
}

char *describe_in_words(const expression_type *expression) {
    size_t loop = 0;
    if (expression->rule_count > MOST_RULES_IN_WORDS ||
        expression_outer_loops(expression, &loop) > 0) {
        return NULL;
    }
    wording_type wording = {expression, .verb = "is"};
    for (size_t i = 0; i < expression->rule_count; i++) {
        text_add(&wording.text, "%s", i > 0 ? "; " : "");
        add_rule(&wording, &expression->rules[i]);
    }
    return finish(&wording, expression->is_plain ? INT32_MAX : LONGEST_READING);
}

char *describe_dice(const expression_type *expression) {
    char *words = describe_in_words(expression);
    return words != NULL ? words : memory_copy_text(expression->text);
}

char *describe_listing(const expression_type *expression) {
    const char *source = expression->source;
    if (strchr(source, '\n') != NULL) {
        return memory_copy_text(source);
    }
    text_type listing = {0};
    int depth = 0;
    size_t length = strlen(source);
    size_t start = 0;
    while (start < length) {
        scanner_type scanner = {.at = expression->cut + start};
        size_t first = (size_t)(scanner_peek(&scanner) - expression->cut);
        size_t end = first + strlen(scanner.at);
        end += strcspn(source + end, ";");
        if (scanner_take_word(&scanner, "end")) {
            depth--;
        }
        text_add(&listing, "%s%*s%.*s", start > 0 ? "\n" : "", 2 * depth, "", (int)(end - first),
                 source + first);
        if (scanner_take_word(&scanner, "repeat")) {
            depth++;
        }
        start = end + 1;
    }
    return text_take(&listing);
}

char *describe_question(const expression_type *expression) {
    const rule_type *last = &expression->rules[expression->rule_count - 1];
    wording_type wording = {expression, .verb = "be"};
    for (const rule_type *rule = expression->rules; rule < last; rule++) {
        if (rule->kind == RULE_RESULT) {
            return NULL;
        }
    }
    if (last->kind != RULE_RESULT || last->test != NO_NODE ||
        expression->result.kind != RESULT_TEST) {
        return NULL;
    }
    text_add(&wording.text, "Will ");
    add_test(&wording, last->value, true);
    for (const rule_type *rule = expression->rules; rule < last; rule++) {
        if (rule->kind == RULE_GIVEN) {
            add_stated_test(&wording, ", given that ", rule->test);
        }
    }
    text_add(&wording.text, "?");
    return finish(&wording, LONGEST_QUESTION);
}
