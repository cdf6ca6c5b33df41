#include "boxcars/core/notation/hints.h"

#include "boxcars/support/number.h"

#include <inttypes.h>
#include <string.h>

/* NULL unless the node is dice of a known count. */
static const term_type *term_at(const expression_type *expression, size_t index) {
    const node_type *node = &expression->nodes[index];
    return node->kind == NODE_DICE && node->operand_count == 0 ? &expression->terms[node->term]
                                                               : NULL;
}

/* The text of an operation's first operand. */
static phrase_type text_before(const expression_type *expression, const node_type *node) {
    size_t start = expression->nodes[node->left].offset;
    phrase_type text = text_phrase("%.*s", (int)(node->offset - start), expression->cut + start);
    return text_excerpt(text_trim(text.text));
}

/* Roll20 reads 5d10>=8 as a count of dice. */
static void hint_at_count(parser_type *parser, const node_type *node) {
    const expression_type *expression = parser->expression;
    const term_type *term = term_at(expression, node->left);
    const node_type *target = &expression->nodes[node->right];
    uint32_t draw = 0;
    if (node->operation->syntax != SYNTAX_COMPARISON || term == NULL || term->count < 2 ||
        term->is_counted || target->kind != NODE_NUMBER || expression->text[0] == '(' ||
        !term_find_face(term, target->number, &draw)) {
        return;
    }
    phrase_type dice = text_before(expression, node);
    building_hint(parser,
                  "This compares the total. To count the dice that match, write %scs%s%" PRId64 ".",
                  dice.text, node->operation->spelling, target->number);
    const operation_type *theirs = operation_as_in_roll20(node->operation);
    if (theirs != node->operation) {
        building_hint(parser, "What Roll20 means by it is %scs%s%" PRId64 ".", dice.text,
                      theirs->spelling, target->number);
    }
}

/* How many dice a node adds up; below 0 if it does anything else. */
static int dice_added(const expression_type *expression, size_t index) {
    const node_type *node = &expression->nodes[index];
    if (node->kind == NODE_OPERATION && node->operation == operations_find("+")) {
        int left = dice_added(expression, node->left);
        int right = dice_added(expression, node->right);
        return left < 0 || right < 0 ? -1 : left + right;
    }
    return node->kind == NODE_DICE || node->kind == NODE_NAME ? node->shape.size : -1;
}

static void hint_at_average(parser_type *parser, const node_type *node) {
    const expression_type *expression = parser->expression;
    const node_type *divisor = &expression->nodes[node->right];
    if (node->operation == &operation_as_average && divisor->operation == operations_find("/")) {
        building_hint(parser, "/ rounds down, even beside an average. A decimal such as 3.5 does "
                              "not.");
    }
    if (node->operation == operations_find("/") && divisor->kind == NODE_NUMBER &&
        divisor->number > 1 && divisor->number == dice_added(expression, node->left)) {
        phrase_type dice = text_before(expression, node);
        bool is_one_pool =
            expression->nodes[node->left].kind != NODE_OPERATION && strchr(dice.text, ')') == NULL;
        building_hint(parser, "/ rounds down, and average(%s) does not.",
                      is_one_pool ? dice.text : "...");
    }
}

/* The dice that a node picks from or counts, and a number for how it does that; or NULL. */
static const term_type *looked_into(const expression_type *expression, size_t index, int *how) {
    const node_type *node = &expression->nodes[index];
    const term_type *term = term_at(expression, node->kind == NODE_MEASURE ? node->left : index);
    if (term == NULL || term->count < 2 || !term_is_numbered(term)) {
        return NULL;
    }
    *how = node->kind == NODE_MEASURE ? -1 - (int)(node->measure - measure_spellings)
                                      : term->drop_lowest * TERM_MOST_DICE + term->drop_highest;
    return *how != 0 ? term : NULL;
}

/* 3d6kh1 = 3d6kl1 looks like two questions about one roll. */
static void hint_at_name(parser_type *parser, const node_type *node) {
    int how[2] = {0};
    const term_type *one = looked_into(parser->expression, node->left, &how[0]);
    const term_type *other = looked_into(parser->expression, node->right, &how[1]);
    if (one != NULL && other != NULL && how[0] != how[1] && one->count == other->count &&
        one->face_count == other->face_count) {
        building_hint(parser,
                      "These are %s dice, as each mention is a new roll. To look at one roll "
                      "twice, name it: let r = %dd%zu; highest(r) %s lowest(r).",
                      number_in_words(2 * (uint64_t)one->count).text, one->count, one->face_count,
                      node->operation->syntax <= SYNTAX_PRODUCT ? node->operation->spelling : "-");
    }
}

void hints_find(parser_type *parser) {
    const expression_type *expression = parser->expression;
    const node_type *nodes = expression->nodes;
    if (expression->is_plain && expression->node_count == 1 && nodes->kind == NODE_NUMBER &&
        nodes->number > 1) {
        building_hint(parser, "A bare %" PRId64 " is only a number. For a die, write d%" PRId64 ".",
                      nodes->number, nodes->number);
    }
    if (expression->is_plain && expression->node_count == 3 && nodes[2].operand_count == 2) {
        hint_at_count(parser, &nodes[2]);
    }
    for (size_t i = 0; i < expression->node_count; i++) {
        if (nodes[i].kind == NODE_OPERATION) {
            hint_at_average(parser, &nodes[i]);
            hint_at_name(parser, &nodes[i]);
        }
    }
}
