#include "boxcars/core/rolling/player_values.h"

#include "boxcars/core/rolling/player_pools.h"
#include "boxcars/support/memory.h"

static int64_t work_fair_dice(player_type *player, const method_type *method) {
    return player->shows_dice ? player_pools_total(player, method) : player_roll(player, method);
}

static int64_t work_operation(player_type *player, const method_type *method) {
    int64_t left = player_follow(player, method->left);
    int64_t right = method->node->operand_count == 2 ? player_follow(player, method->right) : 0;
    int64_t result = 0;
    if (!method->node->operation->apply(left, right, &result)) {
        player_note_mishap(player, (mishap_type){.node = method->node});
        return 0;
    }
    return result;
}

static int64_t work_and(player_type *player, const method_type *method) {
    bool both_hold = player_test(player, method->left) && player_test(player, method->right);
    return both_hold ? 1 : 0;
}

static int64_t work_or(player_type *player, const method_type *method) {
    bool either_holds = player_test(player, method->left) || player_test(player, method->right);
    return either_holds ? 1 : 0;
}

static int64_t work_if(player_type *player, const method_type *method) {
    return player_total(player, player_branch(player, method->node));
}

static int64_t work_among(player_type *player, const method_type *method) {
    uint64_t value = (uint64_t)player_follow(player, method->right);
    return player_set_has(method->quick.answers, value) ? 1 : 0;
}

static fair_dice_type as_fair_dice(const expression_type *expression, size_t index) {
    const term_type *term = &expression->terms[index];
    uint64_t first = (uint64_t)term->faces[0].value;
    bool is_fair =
        term_is_unmodified(term) && !term->has_varying_count && term->recipe == NULL &&
        term->scale == 0 && term->total_weight == term->face_count &&
        (uint64_t)term->faces[term->face_count - 1].value - first + 1 == term->face_count;
    return (fair_dice_type){index, is_fair ? term->count : 0, first * (uint64_t)term->count};
}

/* A bit for each member of a group such as {7, 11}; 0 unless all are small, written numbers. */
static uint64_t set_of(const expression_type *expression, const node_type *group) {
    if (group->kind != NODE_GROUP || (size_t)group->shape.size != group->operand_count) {
        return 0;
    }
    uint64_t set = 0;
    for (size_t i = 0; i < group->operand_count; i++) {
        const node_type *member = &expression->nodes[group->operands[i]];
        if (member->kind != NODE_NUMBER || (uint64_t)member->number >= PLAYER_SET_BITS) {
            return 0;
        }
        set |= UINT64_C(1) << member->number;
    }
    return set;
}

static void choose_work(const expression_type *expression, method_type *method) {
    const node_type *node = method->node;
    switch (node->kind) {
    case NODE_DICE:
        method->fair = as_fair_dice(expression, node->term);
        method->work = method->fair.count > 0 ? work_fair_dice : player_pools_total;
        break;
    case NODE_OPERATION:
        method->work = work_operation;
        break;
    case NODE_MEASURE:
        method->quick.answers = set_of(expression, &expression->nodes[node->left]);
        if (node->measure->kind == MEASURE_HAS && method->quick.answers != 0) {
            method->work = work_among;
        } else {
            method->work = player_pools_measure;
        }
        break;
    case NODE_AND:
        method->work = work_and;
        break;
    case NODE_OR:
        method->work = work_or;
        break;
    case NODE_IF:
        method->work = work_if;
        break;
    default:
        method->work = player_pools_total;
    }
}

static void find_quick_test(method_type *method) {
    const operation_type *relation = method->node->operation;
    quick_test_type *test = &method->quick;
    if (method->work == work_among) {
        test->value = method->right->known;
    } else if (method->work == work_operation && relation->syntax == SYNTAX_COMPARISON &&
               method->right->known != NULL) {
        *test = (quick_test_type){method->left->known, .against = method->right->known};
        /* Each order is itself a number that is below, equal to or above QUICK_EQUAL. */
        condition_type condition = {relation, QUICK_EQUAL};
        for (int order = QUICK_BELOW; order <= QUICK_ABOVE; order++) {
            if (condition_holds(condition, order)) {
                test->answers |= UINT64_C(1) << order;
            }
        }
    }
}

method_type *player_choose_methods(const player_type *player) {
    const expression_type *expression = player->expression;
    method_type *methods = memory_allocate(expression->node_count, sizeof *methods);
    for (size_t i = 0; i < expression->node_count; i++) {
        const node_type *node = &expression->nodes[i];
        methods[i].node = node;
        choose_work(expression, &methods[i]);
        if (node->kind == NODE_NAME) {
            methods[i].known = &player->names[node->name].total;
        } else if (node->kind == NODE_NUMBER || node->kind == NODE_WORD) {
            methods[i].known = &node->number;
        } else if (node->operand_count > 0) {
            methods[i].left = &methods[node->left];
            methods[i].right = &methods[node->right];
        }
    }
    for (size_t i = 0; i < expression->node_count; i++) {
        find_quick_test(&methods[i]);
    }
    return methods;
}
