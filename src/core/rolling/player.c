/* The odds do not check the size of a value that nothing depends on. So here every value has some
 * answer, and sums wrap round. */
#include "boxcars/core/rolling/player.h"

#include "boxcars/core/rolling/pool_measure.h"
#include "boxcars/support/memory.h"
#include "boxcars/support/multiply.h"

#include <assert.h>
#include <stdlib.h>

typedef enum { GO_CONTINUES, GO_HAS_RESULT, GO_THROWN_AWAY } go_kind;

/* Each returns the total, and adds the members to `pool` unless that is NULL. */
static int64_t play_node(player_type *player, const node_type *node, members_type *pool);

static int64_t sum_of(int64_t total, int64_t more) {
    return (int64_t)((uint64_t)total + (uint64_t)more);
}

static inline int64_t total_of(player_type *player, size_t index) {
    const node_type *node = &player->expression->nodes[index];
    if (node->kind == NODE_NUMBER) {
        return node->number;
    }
    return node->kind == NODE_NAME ? player->names[node->name].total
                                   : play_node(player, node, NULL);
}

static int count_of(player_type *player, size_t index, int64_t most) {
    int64_t count = total_of(player, index);
    return (int)CLAMPED(count, 0, most);
}

static bool is_hopeless(const player_type *player) {
    return player->rolling.roll->count >= TERM_ROLL_HOPELESS;
}

/* The same draws as term_roll_dice makes, without laying the dice out. */
static inline int64_t roll_quickly(player_type *player, const node_type *node) {
    const term_type *term = &player->expression->terms[node->term];
    dice_type *dice = &player->dice[node->term];
    int64_t total = 0;
    for (int i = 0; i < term->count; i++) {
        uint64_t draw = 0;
        if (dice->left > 0) {
            dice->left--;
            draw = multiply_fraction(&dice->word, dice->sides);
        } else {
            draw = dice_draw(dice, player->rolling.generator);
        }
        total = sum_of(total, term->faces[draw].value);
    }
    player->rolling.roll->count += (size_t)term->count;
    return total;
}

static __attribute__((noinline)) int64_t play_dice(player_type *player, const node_type *node,
                                                   members_type *pool) {
    const term_type *written = &player->expression->terms[node->term];
    int64_t most =
        node->kind == NODE_DRAW ? SMALLER(written->total_weight, TERM_MOST_DICE) : TERM_MOST_DICE;
    int count = node->operand_count > 0 ? count_of(player, node->left, most) : written->count;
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
    for (int left = count_of(player, node->left, TERM_MOST_DICE); left > 0 && !is_hopeless(player);
         left--) {
        total = sum_of(total, as_member(pool, total_of(player, node->right)));
    }
    return total;
}

static int64_t play_group(player_type *player, const node_type *node, members_type *pool) {
    const term_type *keeping = node->keeping;
    size_t first = player->pool.count;
    for (size_t i = 0; i < node->operand_count; i++) {
        as_member(&player->pool, total_of(player, node->operands[i]));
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

/* "x in {7, 11}" needs no pool. Every member is still rolled. */
static bool is_among(player_type *player, int64_t value, const node_type *group) {
    bool is_found = false;
    for (size_t i = 0; i < group->operand_count; i++) {
        is_found |= total_of(player, group->operands[i]) == value;
    }
    return is_found;
}

static int64_t play_measure(player_type *player, const node_type *node) {
    const node_type *looked_at = &player->expression->nodes[node->left];
    bool is_written_first = node->measure->kind == MEASURE_HAS;
    int64_t argument = is_written_first ? total_of(player, node->right) : 0;
    if (is_written_first && looked_at->kind == NODE_GROUP &&
        (size_t)looked_at->shape.size == looked_at->operand_count &&
        !looked_at->keeping->is_counted) {
        return is_among(player, argument, looked_at);
    }
    size_t first = player->pool.count;
    play_node(player, looked_at, &player->pool);
    argument = is_written_first ? argument : total_of(player, node->right);
    size_t count = player->pool.count - first;
    player->pool.count = first;
    return pool_measure(node, argument, player->pool.values + first, count);
}

static inline int64_t play_operation(player_type *player, const node_type *node) {
    int64_t left = total_of(player, node->left);
    int64_t right = node->operand_count == 2 ? total_of(player, node->right) : 0;
    int64_t result = 0;
    return node->operation->apply(left, right, &result) ? result : 0;
}

static int64_t play_node(player_type *player, const node_type *node, members_type *pool) {
    switch (node->kind) {
    case NODE_OPERATION:
        return as_member(pool, play_operation(player, node));
    case NODE_DICE:
    case NODE_DRAW:
        return pool == NULL && !player->shows_dice && player->is_quick[node->term]
                   ? roll_quickly(player, node)
                   : play_dice(player, node, pool);
    case NODE_NAME:
        for (size_t i = 0; pool != NULL && i < player->names[node->name].members.count; i++) {
            as_member(pool, player->names[node->name].members.values[i]);
        }
        return player->names[node->name].total;
    case NODE_REPEAT:
        return play_repeat(player, node, pool);
    case NODE_GROUP:
        return play_group(player, node, pool);
    case NODE_MEASURE:
        return as_member(pool, play_measure(player, node));
    case NODE_AND:
        return as_member(pool, total_of(player, node->left) && total_of(player, node->right));
    case NODE_OR:
        return as_member(pool, total_of(player, node->left) || total_of(player, node->right));
    case NODE_IF:
        return play_node(
            player,
            &player->expression->nodes[node->operands[total_of(player, node->left) ? 1 : 2]], pool);
    default:
        return as_member(pool, node->number);
    }
}

static inline void play_let(player_type *player, const rule_type *rule) {
    held_type *held = &player->names[rule->name];
    if (!held->keeps_members) {
        held->total = total_of(player, rule->value);
        return;
    }
    /* The old members may be needed until the new ones are all there. */
    held->total = play_node(player, &player->expression->nodes[rule->value], &player->pool);
    members_type old = held->members;
    held->members = player->pool;
    player->pool = old;
    player->pool.count = 0;
}

static go_kind play_rules(player_type *player, size_t first, size_t end, bool is_outermost);

static go_kind play_loop(player_type *player, size_t index, bool is_outermost) {
    const rule_type *rule = &player->expression->rules[index];
    one_roll_type *roll = player->rolling.roll;
    size_t most = rule->kind == RULE_REPEAT_TIMES
                      ? (size_t)count_of(player, rule->value, EXPRESSION_MOST_PASSES)
                      : SIZE_MAX;
    go_kind go = GO_CONTINUES;
    for (size_t passes = 0; passes < most && go == GO_CONTINUES && !is_hopeless(player) &&
                            (rule->test == NO_NODE || !total_of(player, rule->test));
         passes++) {
        roll->passes += is_outermost;
        go = play_rules(player, index + 1, rule->next, false);
    }
    return go;
}

/* A result of words is left in the pool, and any other in the roll's total. */
static go_kind play_rules(player_type *player, size_t first, size_t end, bool is_outermost) {
    const expression_type *expression = player->expression;
    for (size_t i = first; i < end; i = expression->rules[i].next) {
        const rule_type *rule = &expression->rules[i];
        if (rule_is_loop(rule)) {
            go_kind go = play_loop(player, i, is_outermost);
            if (go != GO_CONTINUES) {
                return go;
            }
        } else if (rule->test != NO_NODE && !total_of(player, rule->test)) {
            if (rule->kind == RULE_GIVEN) {
                return GO_THROWN_AWAY;
            }
        } else if (rule->kind == RULE_LET) {
            play_let(player, rule);
        } else if (rule->kind == RULE_RESULT) {
            player->rolling.roll->total =
                play_node(player, &expression->nodes[rule->value],
                          expression->result.size != 1 && expression->result.kind == RESULT_WORD
                              ? &player->pool
                              : NULL);
            return GO_HAS_RESULT;
        }
    }
    return GO_CONTINUES;
}

bool player_play(player_type *player, rolling_type rolling, dice_type *dice,
                 const result_index_type *index) {
    const expression_type *expression = player->expression;
    one_roll_type *roll = rolling.roll;
    player->rolling = rolling;
    player->dice = dice;
    player->pool.count = 0;
    term_roll_start(roll);
    roll->is_thrown_away = play_rules(player, 0, expression->rule_count, true) == GO_THROWN_AWAY;
    if (is_hopeless(player) || roll->is_thrown_away || expression->is_for_passes) {
        roll->total = 0;
        return !is_hopeless(player);
    }
    bool is_pool = expression->result.size != 1 && expression->result.kind == RESULT_WORD;
    members_sort(&player->pool);
    bool is_possible = result_index_find(index, is_pool ? player->pool.values : &roll->total,
                                         is_pool ? player->pool.count : 1, &roll->total);
    assert(is_possible && "the dice gave a result that the exact odds rule out");
    return is_possible;
}

static void keep_members_of(player_type *player, size_t index) {
    const node_type *node = &player->expression->nodes[index];
    if (node->kind == NODE_NAME) {
        player->names[node->name].keeps_members = true;
    } else if (node->kind == NODE_IF) {
        keep_members_of(player, node->operands[1]);
        keep_members_of(player, node->operands[2]);
    }
}

player_type *player_make(const expression_type *expression) {
    player_type *player = memory_allocate_apart(1, sizeof *player);
    *player =
        (player_type){expression, memory_allocate_apart(expression->name_count, sizeof(held_type)),
                      memory_allocate(expression->term_count, sizeof(bool)), .shows_dice = true};
    members_add(&player->pool, 0, ONE_ROLL_MOST_SHOWN);
    for (size_t i = 0; i < expression->term_count; i++) {
        const term_type *term = &expression->terms[i];
        player->is_quick[i] = term_is_unmodified(term) && !term->has_varying_count &&
                              term->total_weight == term->face_count;
    }
    for (size_t i = 0; i < expression->node_count; i++) {
        if (expression->nodes[i].kind == NODE_MEASURE) {
            keep_members_of(player, expression->nodes[i].left);
        }
    }
    for (size_t i = 0; i < expression->rule_count; i++) {
        if (expression->rules[i].value != NO_NODE) {
            keep_members_of(player, expression->rules[i].value);
        }
    }
    for (size_t i = 0; i < expression->name_count; i++) {
        members_add(&player->names[i].members, 0, 1); /* so that no array is ever NULL */
    }
    return player;
}

void player_free(player_type *player) {
    if (player == NULL) {
        return;
    }
    for (size_t i = 0; i < player->expression->name_count; i++) {
        free(player->names[i].members.values);
    }
    free(player->names);
    free(player->is_quick);
    free(player->pool.values);
    free(player);
}
