#include "boxcars/core/notation/sameness.h"

#include <string.h>

typedef struct {
    const expression_type *one;
    const expression_type *other;
} both_rules_type;

/* A word's value is only its place in its own rules, so words are compared as they are spelled. */
static bool is_same_word(const char *const *words, int64_t value, const char *const *other_words,
                         int64_t other_value) {
    return strcmp(words[value - TERM_FIRST_WORD], other_words[other_value - TERM_FIRST_WORD]) == 0;
}

bool sameness_of_faces(const term_type *term, const term_type *other) {
    bool is_same = term->thing == other->thing && term->face_count == other->face_count &&
                   term->scale == other->scale && term_has_words(term) == term_has_words(other);
    for (size_t i = 0; i < term->face_count && is_same; i++) {
        face_type face = term->faces[i];
        face_type other_face = other->faces[i];
        is_same = term_has_words(term)
                      ? is_same_word(term->words, face.value, other->words, other_face.value)
                      : face.value == other_face.value;
        is_same = is_same && face.weight == other_face.weight;
    }
    return is_same;
}

static bool is_same_condition(condition_type condition, condition_type other) {
    return condition.relation == other.relation && condition.value == other.value;
}

static bool has_same_extra_rolls(const term_type *term, const term_type *other) {
    bool is_same = term->reroll_count == other->reroll_count && term->explosion == other->explosion;
    for (int i = 0; i < term->reroll_count && is_same; i++) {
        is_same = term->rerolls[i].is_once == other->rerolls[i].is_once &&
                  is_same_condition(term->rerolls[i].condition, other->rerolls[i].condition);
    }
    if (!is_same || term->explosion == EXPLOSION_NONE) {
        return is_same;
    }
    return term->depth == other->depth && is_same_condition(term->explodes_on, other->explodes_on);
}

static bool has_same_keeps(const term_type *term, const term_type *other) {
    bool is_same = term->drop_lowest == other->drop_lowest &&
                   term->drop_highest == other->drop_highest &&
                   term->keep_count == other->keep_count;
    for (int i = 0; i < term->keep_count && is_same; i++) {
        keep_type keep = term->keeps[i];
        is_same = keep.keeps == other->keeps[i].keeps && keep.number == other->keeps[i].number &&
                  keep.drops_highest == other->keeps[i].drops_highest;
    }
    return is_same;
}

static bool is_same_fraction(fraction_type one, fraction_type other) {
    return one.above == other.above && one.below == other.below;
}

/* The blanks' own values are operands, and are compared with the nodes. */
static bool is_same_recipe(const recipe_type *recipe, const recipe_type *other) {
    if (recipe == NULL || other == NULL) {
        return recipe == other;
    }
    bool is_same = recipe->blank_count == other->blank_count &&
                   recipe->listed_count == other->listed_count &&
                   recipe->explodes_on_top == other->explodes_on_top &&
                   memcmp(&recipe->held, &other->held, sizeof recipe->held) == 0;
    for (size_t i = 0; i < recipe->blank_count && is_same; i++) {
        is_same = recipe->blanks[i].kind == other->blanks[i].kind &&
                  recipe->blanks[i].place == other->blanks[i].place;
    }
    for (size_t i = 0; i < recipe->listed_count && is_same; i++) {
        is_same = is_same_fraction(recipe->listed[i].value, other->listed[i].value) &&
                  is_same_fraction(recipe->listed[i].weight, other->listed[i].weight);
    }
    return is_same;
}

static bool is_same_term(const term_type *term, const term_type *other) {
    return term->count == other->count && sameness_of_faces(term, other) &&
           is_same_recipe(term->recipe, other->recipe) && has_same_extra_rolls(term, other) &&
           has_same_keeps(term, other) && term->is_counted == other->is_counted &&
           is_same_condition(term->counts, other->counts);
}

/* With only one draw, it makes no difference whether the counter is put back. */
static node_type node_at(const expression_type *expression, size_t index) {
    node_type node = expression->nodes[index];
    if (node.kind == NODE_DRAW && node.operand_count == 1 &&
        expression->nodes[node.left].kind == NODE_NUMBER &&
        expression->nodes[node.left].number == 1) {
        node.kind = NODE_DICE;
        node.operand_count = 0;
    }
    return node;
}

/* Compares two nodes of one kind, but not their operands. */
static bool has_same_details(both_rules_type both, const node_type *node, const node_type *other) {
    switch (node->kind) {
    case NODE_NUMBER:
        return node->number == other->number && node->shape.kind == other->shape.kind;
    case NODE_WORD:
        return is_same_word(both.one->words.items, node->number, both.other->words.items,
                            other->number);
    case NODE_NAME:
        return node->name == other->name;
    case NODE_DICE:
    case NODE_DRAW:
        return is_same_term(&both.one->terms[node->term], &both.other->terms[other->term]);
    case NODE_GROUP:
        return is_same_term(node->keeping, other->keeping);
    case NODE_POOLING:
        return node->pooling == other->pooling && node->aspect == other->aspect &&
               node->operation == other->operation && node->keep.keeps == other->keep.keeps &&
               node->keep.drops_highest == other->keep.drops_highest;
    case NODE_MEASURE:
        return node->measure->kind == other->measure->kind && node->operation == other->operation;
    default:
        return node->operation == other->operation;
    }
}

static bool is_same_node(both_rules_type both, size_t index, size_t other_index) {
    if (index == NO_NODE || other_index == NO_NODE) {
        return index == other_index;
    }
    node_type node = node_at(both.one, index);
    node_type other = node_at(both.other, other_index);
    bool is_same = node.kind == other.kind && node.operand_count == other.operand_count &&
                   has_same_details(both, &node, &other);
    for (size_t i = 0; i < node.operand_count && is_same; i++) {
        is_same = is_same_node(both, node.operands[i], other.operands[i]);
    }
    return is_same;
}

bool sameness_of_rules(const expression_type *expression, const expression_type *other) {
    both_rules_type both = {expression, other};
    bool is_same = expression->rule_count == other->rule_count;
    for (size_t i = 0; i < expression->rule_count && is_same; i++) {
        const rule_type *rule = &expression->rules[i];
        const rule_type *other_rule = &other->rules[i];
        is_same = rule->kind == other_rule->kind && rule->next == other_rule->next &&
                  (rule->kind != RULE_LET || rule->name == other_rule->name) &&
                  is_same_node(both, rule->value, other_rule->value) &&
                  is_same_node(both, rule->test, other_rule->test);
    }
    return is_same;
}
