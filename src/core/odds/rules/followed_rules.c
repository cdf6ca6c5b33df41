#include "boxcars/core/odds/rules/followed_rules.h"

#include "boxcars/support/memory.h"

enum { SPARE_ITEMS = 2 };

bool followed_rules_have_late_given(const expression_type *expression, followed_type followed) {
    for (size_t i = followed.loop; i < expression->rule_count; i++) {
        if (expression->rules[i].kind == RULE_GIVEN) {
            return true;
        }
    }
    return false;
}

/* There must be room for it. */
static size_t add_node(expression_type *expression, node_type node) {
    expression->nodes[expression->node_count] = node;
    return expression->node_count++;
}

expression_type followed_rules_for_means(const expression_type *expression, followed_type followed,
                                         arena_type *memory) {
    expression_type own = *expression;
    own.nodes = arena_copy_items(memory, own.nodes, own.node_count, SPARE_ITEMS, sizeof *own.nodes);
    own.rules = arena_copy_items(memory, own.rules, own.rule_count, SPARE_ITEMS, sizeof *own.rules);
    own.is_for_passes = false;
    own.result = own.names[followed.name].shape;
    rule_type *loop = &own.rules[followed.loop];
    size_t value = add_node(
        &own, (node_type){NODE_NAME, own.result, .name = followed.name, .offset = loop->offset});
    /* A loop with no test has no way out, and so nothing after it would need the name. */
    if (loop->kind == RULE_REPEAT) {
        loop->kind = RULE_REPEAT_UNTIL;
        loop->test = add_node(&own, (node_type){NODE_NUMBER, {RESULT_TEST, 1}, .number = 0});
    }
    size_t kept = followed_rules_have_late_given(&own, followed) ? own.rule_count : loop->next;
    own.rule_count++;
    for (size_t i = 0; i < own.rule_count; i++) {
        if (i >= kept) {
            own.rules[i] = (rule_type){RULE_RESULT, value, NO_NODE, .next = i + 1, loop->offset};
        } else if (own.rules[i].kind == RULE_RESULT) {
            own.rules[i].value = value;
        }
    }
    return own;
}

void followed_rules_cut_short(expression_type *expression, followed_type followed) {
    rule_type *loop = &expression->rules[followed.loop];
    expression->rule_count = loop->next;
    if (loop->kind != RULE_REPEAT_TIMES) {
        expression->nodes =
            memory_resize(expression->nodes, expression->node_count + 1, sizeof(node_type));
        /* It keeps any test, which the player then tries before each of those passes. */
        loop->kind = RULE_REPEAT_TIMES;
        loop->value =
            add_node(expression,
                     (node_type){NODE_NUMBER, {RESULT_NUMBER, 1}, .number = FOLLOWED_OPEN_PASSES});
    }
}
