/* The odds do not check the size of a value that nothing depends on. So here every value has some
 * answer, and sums wrap round. */
#include "boxcars/core/rolling/player_pools.h"

#include "boxcars/core/odds/totals.h"
#include "boxcars/core/rolling/player_dice.h"
#include "boxcars/core/rolling/pool_choice.h"
#include "boxcars/support/memory.h"

#include <stdlib.h>

enum { FEW_MEMBERS = 64 };

/* Each play_ function returns the total, and adds the members to `pool` unless that is NULL. */
static int64_t play_node(player_type *player, const node_type *node, members_type *pool);

static const node_type *node_at(const player_type *player, size_t index) {
    return &player->expression->nodes[index];
}

static int64_t as_member(members_type *pool, int64_t value) {
    if (pool != NULL) {
        members_add(pool, value, 1);
    }
    return value;
}

static void note_unless(bool is_sound, player_type *player, const node_type *node) {
    if (!is_sound) {
        player_note_mishap(player, (mishap_type){.node = node});
    }
}

static int64_t play_with_recipe(player_type *player, const node_type *node, int count,
                                members_type *pool) {
    size_t blank_count = node->operand_count - 1;
    blank_value_type *fillings = memory_allocate(blank_count, sizeof *fillings);
    size_t first = player->pool.count;
    for (size_t i = 0; i < blank_count; i++) {
        size_t before = player->pool.count;
        if (expression_takes_members(player->expression, node, i + 1)) {
            player_pools_members(player, node->operands[i + 1]);
        } else {
            as_member(&player->pool, player_total(player, node->operands[i + 1]));
        }
        fillings[i].count = player->pool.count - before;
    }
    const int64_t *values = player->pool.values + first;
    for (size_t i = 0; i < blank_count; i++) {
        fillings[i].values = values;
        values += fillings[i].count;
    }
    player->pool.count = first;
    int64_t total = player_dice_roll_recipe(player, node, count, fillings, pool);
    free(fillings);
    return total;
}

/* Makes the same draws as term_roll_dice, but without laying dice out. */
static int64_t play_unseen_fair_dice(player_type *player, fair_dice_type fair, members_type *pool) {
    const face_type *faces = player->expression->terms[fair.term].faces;
    uint64_t total = 0;
    player->rolling.roll->count += (size_t)fair.count;
    for (int i = 0; i < fair.count; i++) {
        uint32_t draw = dice_draw(&player->dice[fair.term], player->rolling.generator);
        total += (uint64_t)as_member(pool, faces[draw].value);
    }
    return (int64_t)total;
}

static int64_t play_dice(player_type *player, const node_type *node, members_type *pool) {
    int count = node->operand_count > 0 ? player_count(player, node->left, TERM_MOST_DICE)
                                        : player->expression->terms[node->term].count;
    if (node->operand_count > 1) {
        return play_with_recipe(player, node, count, pool);
    }
    return player_dice_roll(player, node, count, pool);
}

static int64_t play_repeat(player_type *player, const node_type *node, members_type *pool) {
    int64_t total = 0;
    for (int left = player_count(player, node->left, TERM_MOST_DICE);
         left > 0 && !player_is_hopeless(player); left--) {
        int64_t member = as_member(pool, player_total(player, node->right));
        note_unless(pool_measure_add(node->shape.kind, &total, member), player, node);
    }
    return total;
}

/* Adds up the members that a node has left from `first` on, and takes them away if not wanted. */
static int64_t hand_over(player_type *player, const node_type *node, size_t first,
                         const members_type *pool) {
    int64_t total = 0;
    for (size_t i = first; i < player->pool.count; i++) {
        note_unless(pool_measure_add(node->shape.kind, &total, player->pool.values[i]), player,
                    node);
    }
    if (pool == NULL) {
        player->pool.count = first;
    }
    return total;
}

static void add_group(player_type *player, const node_type *node) {
    size_t first = player->pool.count;
    for (size_t i = 0; i < node->operand_count; i++) {
        as_member(&player->pool, player_total(player, node->operands[i]));
    }
    term_roll_keep(node->keeping, player->pool.values + first);
    player->pool.count = first + (size_t)term_kept(node->keeping);
}

/* A set is laid out after the pools, and so the argument is good until they next grow. */
static pool_argument_type play_argument(player_type *player, size_t index) {
    const node_type *set = node_at(player, index);
    if (set->kind != NODE_SET) {
        return (pool_argument_type){.value = player_total(player, index)};
    }
    size_t first = player->pool.count;
    player_pools_members(player, set->left);
    size_t singles = player->pool.count - first;
    for (size_t i = 1; i < set->operand_count; i++) {
        as_member(&player->pool, player_total(player, set->operands[i]));
    }
    player->pool.count = first;
    return (pool_argument_type){0, player->pool.values + first, singles,
                                (set->operand_count - 1) / 2};
}

static void add_range(player_type *player, const node_type *node) {
    int64_t low = player_total(player, node->left);
    int64_t high = player_total(player, node->right);
    note_unless(low > high || totals_distance(low, high) < EXPRESSION_MOST_MEMBERS, player, node);
    for (uint64_t step = 0;
         low <= high && step <= totals_distance(low, high) && step < EXPRESSION_MOST_MEMBERS;
         step++) {
        as_member(&player->pool, totals_step(low, step));
    }
}

static void tell_of_pooling(const player_type *player, const node_type *node, const bool *is_kept) {
    if (player->watcher != NULL) {
        player->watcher->hear_pooling(player->watcher->listener, node, is_kept);
    }
}

static void add_chosen(player_type *player, const node_type *node) {
    choosing_type choosing = {0};
    if (node->pooling == POOLING_KEEP) {
        choosing.argument.value = player_total(player, node->right);
        note_unless(choosing.argument.value >= 0, player, node);
    }
    size_t first = player->pool.count;
    player_pools_members(player, node->left);
    choosing.count = player->pool.count - first;
    if (node->pooling == POOLING_ONLY) {
        choosing.argument = play_argument(player, node->right);
    } else if (node->operand_count == 2 && node->pooling != POOLING_KEEP) {
        player_pools_members(player, node->right);
    }
    int64_t *members = player->pool.values + first;
    choosing.pool = members;
    choosing.other = members + choosing.count;
    choosing.other_count = player->pool.count - first - choosing.count;
    bool few[FEW_MEMBERS];
    bool *is_kept =
        choosing.count <= FEW_MEMBERS ? few : memory_allocate(choosing.count, sizeof *is_kept);
    pool_choice_make(node, &choosing, is_kept);
    tell_of_pooling(player, node, is_kept);
    size_t kept = 0;
    for (size_t i = 0; i < choosing.count; i++) {
        if (is_kept[i]) {
            members[kept++] = members[i];
        }
    }
    player->pool.count = first + kept;
    if (is_kept != few) {
        free(is_kept);
    }
}

static void add_pooling(player_type *player, const node_type *node) {
    members_type *pool = &player->pool;
    size_t first = pool->count;
    if (node->pooling == POOLING_RANGE) {
        add_range(player, node);
    } else if (node->pooling == POOLING_AS_FRACTIONS) {
        player_pools_members(player, node->left);
        for (size_t i = first; i < pool->count; i++) {
            fraction_type whole = {pool->values[i], 1};
            pool->values[i] = 0;
            note_unless(fraction_pack(whole, &pool->values[i]), player, node);
        }
    } else if (node->pooling == POOLING_ASPECT) {
        player_pools_members(player, node->left);
        for (size_t i = first; i < pool->count; i++) {
            pool->values[i] = cards_look_at(pool->values[i], node->aspect);
        }
    } else if (node->pooling == POOLING_WITH) {
        player_pools_members(player, node->left);
        player_pools_members(player, node->right);
        note_unless(pool->count <= first + EXPRESSION_MOST_MEMBERS, player, node);
        pool->count = SMALLER(pool->count, first + EXPRESSION_MOST_MEMBERS);
        tell_of_pooling(player, node, NULL);
    } else {
        add_chosen(player, node);
    }
}

static int64_t play_node(player_type *player, const node_type *node, members_type *pool) {
    size_t first = player->pool.count;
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
        add_group(player, node);
        return hand_over(player, node, first, pool);
    case NODE_POOLING:
        add_pooling(player, node);
        return hand_over(player, node, first, pool);
    case NODE_IF:
        return pool != NULL ? player_pools_members(player, player_branch(player, node))
                            : player_total(player, player_branch(player, node));
    default:
        return as_member(pool, player_total(player, (size_t)(node - player->expression->nodes)));
    }
}

int64_t player_pools_total(player_type *player, const method_type *method) {
    return play_node(player, method->node, NULL);
}

/* This is kept out of line, so that a go which nobody watches has nothing to save for it. */
__attribute__((noinline)) static int64_t play_watched_members(player_type *player,
                                                              const node_type *node) {
    size_t first_member = player->pool.count;
    size_t first_die = player->rolling.roll->count;
    int64_t total = play_node(player, node, &player->pool);
    player->watcher->hear_members(player->watcher->listener, node, first_member, first_die);
    return total;
}

int64_t player_pools_members(player_type *player, size_t node) {
    fair_dice_type fair = player->methods[node].fair;
    if (fair.count > 0 && !player->shows_dice) {
        return play_unseen_fair_dice(player, fair, &player->pool);
    }
    if (player->watcher != NULL) {
        return play_watched_members(player, node_at(player, node));
    }
    return play_node(player, node_at(player, node), &player->pool);
}

int64_t player_pools_measure(player_type *player, const method_type *method) {
    const node_type *node = method->node;
    if (node->measure->kind == MEASURE_TOTAL) {
        return player_total(player, node->left);
    }
    bool is_written_first = node->measure->kind == MEASURE_HAS;
    pool_argument_type argument = {.value =
                                       is_written_first ? player_total(player, node->right) : 0};
    size_t first = player->pool.count;
    player_pools_members(player, node->left);
    if (!is_written_first) {
        argument = play_argument(player, node->right);
    }
    size_t count = player->pool.count - first;
    player->pool.count = first;
    int64_t answer = 0;
    note_unless(pool_measure(node, node_at(player, node->left)->shape.kind, &argument,
                             (members_type){.values = player->pool.values + first, .count = count},
                             &answer),
                player, node);
    return answer;
}
