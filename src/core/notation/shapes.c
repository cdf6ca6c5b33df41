#include "boxcars/core/notation/shapes.h"

#include "boxcars/core/notation/fraction_operations.h"
#include "boxcars/core/notation/shapes_of_pools.h"
#include "boxcars/core/notation/two_results.h"

static bool shape_arithmetic(shaping_type *walk, node_type *node) {
    result_kind both =
        shaping_join(shaping_at(walk, node->left), shaping_at(walk, node->right)).kind;
    const operation_type *on_fractions = fraction_operations_find(node->operation);
    if (on_fractions == NULL) {
        return shaping_needs_whole(walk, node->left) && shaping_needs_whole(walk, node->right);
    }
    if (!shaping_needs_number(walk, node->left) || !shaping_needs_number(walk, node->right)) {
        return false;
    }
    if (both == RESULT_FRACTION || fraction_operations_include(node->operation)) {
        node->operation = on_fractions;
        node->shape.kind =
            fraction_operations_rounds(on_fractions) ? RESULT_NUMBER : RESULT_FRACTION;
        shaping_convert(walk, node->left, RESULT_FRACTION);
        shaping_convert(walk, node->right, RESULT_FRACTION);
    }
    return true;
}

static bool shape_operation(shaping_type *walk, node_type *node) {
    const operation_type *operation = node->operation;
    node->shape = (shape_type){operation_is_test(operation) ? RESULT_TEST : RESULT_NUMBER, 1};
    if (operation->syntax == SYNTAX_NEGATION) {
        return shaping_needs_test(walk, node->left);
    }
    if (operation->syntax != SYNTAX_COMPARISON) {
        return shape_arithmetic(walk, node);
    }
    result_kind both = RESULT_NUMBER;
    if (!shaping_needs_one_value(walk, node->left) ||
        !shaping_compare(walk, operation, node->left, node->right, &both)) {
        return false;
    }
    shaping_convert(walk, node->left, both);
    shaping_convert(walk, node->right, both);
    return true;
}

static bool shape_if(shaping_type *walk, node_type *node) {
    const size_t *parts = node->operands;
    node->shape = shaping_join(shaping_at(walk, parts[1]), shaping_at(walk, parts[2]));
    if (!shaping_needs_test(walk, parts[0]) ||
        !shaping_needs_same_sort(
            walk, shaping_at(walk, parts[1]).kind, parts[2],
            "Give words after both \"then\" and \"else\", or numbers after both.")) {
        return false;
    }
    shaping_convert_members(walk, parts[1], node->shape.kind);
    shaping_convert_members(walk, parts[2], node->shape.kind);
    return true;
}

static bool shape_by_kind(shaping_type *walk, size_t index, node_type *node) {
    switch (node->kind) {
    case NODE_NUMBER:
    case NODE_WORD:
        node->shape = (shape_type){node->kind == NODE_WORD ? RESULT_WORD : node->shape.kind, 1};
        return true;
    case NODE_NAME:
        node->shape = walk->expression->names[node->name].shape;
        return true;
    case NODE_DICE:
    case NODE_DRAW:
        return shapes_of_pools_dice(walk, index, node);
    case NODE_OPERATION:
        return shape_operation(walk, node);
    case NODE_REPEAT:
        return shapes_of_pools_repeat(walk, node);
    case NODE_GROUP:
        return node->shape.kind == RESULT_PAIR || shapes_of_pools_group(walk, node);
    case NODE_SET:
        return shapes_of_pools_set(walk, node);
    case NODE_POOLING:
        return shapes_of_pools_pooling(walk, index, node);
    case NODE_MEASURE:
        return shapes_of_pools_measure(walk, node);
    case NODE_AND:
    case NODE_OR:
        node->shape = (shape_type){RESULT_TEST, 1};
        return shaping_needs_test(walk, node->left) && shaping_needs_test(walk, node->right);
    case NODE_IF:
        return shape_if(walk, node);
    }
    return true;
}

/* Gives floor() its node, once what it holds has turned out to be a fraction. */
static void round_down(parser_type *parser, size_t index) {
    building_node(parser, index)->is_floored = false;
    building_add_operation(parser, building_start_of(parser, index), &operation_floor,
                           building_copy(parser, index));
    building_replace(parser, index);
    building_node(parser, index)->shape = (shape_type){RESULT_NUMBER, 1};
}

static bool shape_node(shaping_type *walk, size_t index) {
    if (index == NO_NODE) {
        return true;
    }
    node_type node = *building_node(walk->parser, index); /* converting may move the nodes */
    for (size_t i = 0; i < node.operand_count; i++) {
        if (!shape_node(walk, node.operands[i])) {
            return false;
        }
    }
    if (!shape_by_kind(walk, index, &node)) {
        return false;
    }
    *building_node(walk->parser, index) = node;
    if (node.is_floored && node.shape.kind == RESULT_FRACTION) {
        round_down(walk->parser, index);
    }
    return true;
}

/* Widens the shape of a name or of the result, to take in one more value. */
static bool take_in(shaping_type *walk, shape_type *shape, size_t value, const char *why) {
    if (!shaping_needs_same_sort(walk, shape->kind, value, why)) {
        return false;
    }
    shape_type joined = shaping_join(*shape, shaping_at(walk, value));
    if (joined.kind != shape->kind || joined.size != shape->size) {
        walk->has_changed = true;
    }
    *shape = joined;
    return true;
}

static bool shape_let(shaping_type *walk, size_t index, bool is_first_walk) {
    const rule_type *rule = &walk->expression->rules[index];
    name_type *name = &walk->expression->names[rule->name];
    if (is_first_walk && name->first_rule == index) {
        name->shape = shaping_at(walk, rule->value);
    }
    if (!take_in(walk, &name->shape, rule->value,
                 "In a loop or with a test, a name keeps to one or the other.")) {
        return false;
    }
    shaping_convert_members(walk, rule->value, name->shape.kind);
    return true;
}

static bool shape_result(shaping_type *walk, const rule_type *rule, bool is_first) {
    shape_type *result = &walk->expression->result;
    if (is_first) {
        *result = shaping_at(walk, rule->value);
    }
    if (result->kind == RESULT_PAIR || shaping_at(walk, rule->value).kind == RESULT_PAIR) {
        return two_results_shape(walk, rule, is_first);
    }
    if (!take_in(
            walk, result, rule->value,
            "Results are all words or all numbers. Use a number such as 0 in place of a word.")) {
        return false;
    }
    shaping_convert(walk, rule->value, result->kind);
    return true;
}

static bool shape_rules(shaping_type *walk, bool is_first_walk) {
    bool has_result = !is_first_walk;
    bool is_good = true;
    for (size_t i = 0; i < walk->expression->rule_count && is_good; i++) {
        const rule_type *rule = &walk->expression->rules[i];
        if (!shape_node(walk, rule->value) || !shape_node(walk, rule->test) ||
            (rule->test != NO_NODE && !shaping_needs_test(walk, rule->test))) {
            return false;
        }
        if (rule->kind == RULE_REPEAT_TIMES) {
            is_good = shaping_needs_whole(walk, rule->value);
        } else if (rule->kind == RULE_LET) {
            is_good = shape_let(walk, i, is_first_walk);
        } else if (rule->kind == RULE_RESULT) {
            is_good = shape_result(walk, rule, !has_result);
            has_result = true;
        }
    }
    return is_good;
}

bool shapes_settle(parser_type *parser) {
    shaping_type walk = {parser, .expression = parser->expression};
    bool is_good = shape_rules(&walk, true);
    while (is_good && !walk.is_last) {
        walk.is_last = !walk.has_changed;
        walk.has_changed = false;
        is_good = shape_rules(&walk, false);
    }
    return is_good;
}
