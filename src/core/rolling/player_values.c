/* The odds do not check the size of a value that nothing depends on. So here every value has some
 * answer, and sums wrap round. */
#include "boxcars/core/rolling/player_values.h"

#include "boxcars/core/rolling/pool_measure.h"
#include "boxcars/support/memory.h"

static int64_t sum_of(int64_t total, int64_t more) {
    return (int64_t)((uint64_t)total + (uint64_t)more);
}

int player_count(player_type *player, size_t node, int64_t most) {
    int64_t count = player_total(player, node);
    return (int)CLAMPED(count, 0, most);
}

/* Each play_ function returns the total, and adds the members to `pool` unless that is NULL. */
static int64_t play_dice(player_type *player, const node_type *node, members_type *pool) {
    const term_type *written = &player->expression->terms[node->term];
    int64_t most =
        node->kind == NODE_DRAW ? SMALLER(written->total_weight, TERM_MOST_DICE) : TERM_MOST_DICE;
    int count = node->operand_count > 0 ? player_count(player, node->left, most) : written->count;
    term_type settled;
    rolling_type *rolling = &player->rolling;
    rolling->term = written;
    if (node->kind == NODE_DICE && node->operand_count > 0) {
        settled = term_with_count(written, count);
        rolling->term = &settled;
    }
    size_t first = rolling->roll->count;
    rolling->dice = player->dice != NULL ? &player->dice[node->term] : NULL;
    rolling->members = pool;
    int64_t total =
        node->kind == NODE_DRAW ? term_roll_draw(rolling, count) : term_roll_dice(rolling);
    rolling->term = written; /* the dice on the table outlive `settled` */
    for (size_t i = first; i < SMALLER(rolling->roll->count, ONE_ROLL_MOST_SHOWN); i++) {
        rolling->roll->dice[i].term = written;
    }
    return total;
}

static int64_t as_member(members_type *pool, int64_t value) {
    if (pool != NULL) {
        members_add(pool, value, 1);
    }
    return value;
}

static int64_t play_repeat(player_type *player, const node_type *node, members_type *pool) {
    int64_t total = 0;
    for (int left = player_count(player, node->left, TERM_MOST_DICE);
         left > 0 && !player_is_hopeless(player); left--) {
        total = sum_of(total, as_member(pool, player_total(player, node->right)));
    }
    return total;
}

static int64_t play_group(player_type *player, const node_type *node, members_type *pool) {
    const term_type *keeping = node->keeping;
    size_t first = player->pool.count;
    for (size_t i = 0; i < node->operand_count; i++) {
        as_member(&player->pool, player_total(player, node->operands[i]));
    }
    int64_t *members = player->pool.values + first;
    term_roll_keep(keeping, members);
    int64_t total = 0;
    for (int i = 0; i < term_kept(keeping); i++) {
        total = sum_of(total, term_score(keeping, members[i]));
    }
    bool stays = pool != NULL && !keeping->is_counted;
    player->pool.count = first + (stays ? (size_t)term_kept(keeping) : 0);
    return stays ? total : as_member(pool, total);
}

static size_t branch_taken(player_type *player, const node_type *node) {
    return player_total(player, node->left) != 0 ? node->operands[1] : node->operands[2];
}

static int64_t play_node(player_type *player, const node_type *node, members_type *pool) {
    switch (node->kind) {
    case NODE_DICE:
    case NODE_DRAW:
        return play_dice(player, node, pool);
    case NODE_NAME:
        for (size_t i = 0; pool != NULL && i < player->names[node->name].members.count; i++) {
            as_member(pool, player->names[node->name].members.values[i]);
        }
        return player->names[node->name].total;
    case NODE_REPEAT:
        return play_repeat(player, node, pool);
    case NODE_GROUP:
        return play_group(player, node, pool);
    case NODE_IF:
        return play_node(player, &player->expression->nodes[branch_taken(player, node)], pool);
    default:
        return as_member(pool, player_total(player, (size_t)(node - player->expression->nodes)));
    }
}

int64_t player_members(player_type *player, size_t node) {
    return play_node(player, &player->expression->nodes[node], &player->pool);
}

static int64_t work_pool(player_type *player, const method_type *method) {
    return play_node(player, method->node, NULL);
}

static int64_t work_fair_dice(player_type *player, const method_type *method) {
    return player->shows_dice ? play_dice(player, method->node, NULL) : player_roll(player, method);
}

static int64_t work_operation(player_type *player, const method_type *method) {
    int64_t left = player_follow(player, method->left);
    int64_t right = method->node->operand_count == 2 ? player_follow(player, method->right) : 0;
    int64_t result = 0;
    return method->node->operation->apply(left, right, &result) ? result : 0;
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
    return player_total(player, branch_taken(player, method->node));
}

static int64_t work_measure(player_type *player, const method_type *method) {
    const node_type *node = method->node;
    bool is_written_first = node->measure->kind == MEASURE_HAS;
    int64_t argument = is_written_first ? player_total(player, node->right) : 0;
    size_t first = player->pool.count;
    player_members(player, node->left);
    if (!is_written_first) {
        argument = player_total(player, node->right);
    }
    size_t count = player->pool.count - first;
    player->pool.count = first;
    return pool_measure(node, argument, player->pool.values + first, count);
}

static int64_t work_among(player_type *player, const method_type *method) {
    uint64_t value = (uint64_t)player_follow(player, method->right);
    return player_set_has(method->quick.answers, value) ? 1 : 0;
}

static fair_dice_type as_fair_dice(const expression_type *expression, size_t index) {
    const term_type *term = &expression->terms[index];
    uint64_t first = (uint64_t)term->faces[0].value;
    bool is_fair =
        term_is_unmodified(term) && !term->has_varying_count &&
        term->total_weight == term->face_count &&
        (uint64_t)term->faces[term->face_count - 1].value - first + 1 == term->face_count;
    return (fair_dice_type){index, is_fair ? term->count : 0, first * (uint64_t)term->count};
}

/* A bit for each member of a group such as {7, 11}; 0 unless all are small, written numbers. */
static uint64_t set_of(const expression_type *expression, const node_type *group) {
    if (group->kind != NODE_GROUP || (size_t)group->shape.size != group->operand_count ||
        group->keeping->is_counted) {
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
        method->work = method->fair.count > 0 ? work_fair_dice : work_pool;
        break;
    case NODE_OPERATION:
        method->work = work_operation;
        break;
    case NODE_MEASURE:
        method->quick.answers = set_of(expression, &expression->nodes[node->left]);
        if (node->measure->kind == MEASURE_HAS && method->quick.answers != 0) {
            method->work = work_among;
        } else {
            method->work = work_measure;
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
        method->work = work_pool;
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
