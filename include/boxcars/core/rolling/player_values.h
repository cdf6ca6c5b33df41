/* For player.c: works out one value of a go, rolling what it needs. */
#pragma once

#include "boxcars/core/rolling/player.h"
#include "boxcars/support/memory.h"
#include "boxcars/support/multiply.h"

enum { PLAYER_SET_BITS = 64 };

/* Plain dice whose faces are equally likely, and count up by one. Otherwise `count` is 0. */
typedef struct {
    size_t term;
    int count;
    uint64_t least; /* the lowest total */
} fair_dice_type;

/* How one value compares with another. */
typedef enum { QUICK_BELOW, QUICK_EQUAL, QUICK_ABOVE } quick_order_kind;

/* A test that rolls nothing, such as a < b or a in {7, 11}. For any other node, `value` is NULL. */
typedef struct {
    const int64_t *value;
    const int64_t *against; /* NULL for "in" */
    uint64_t answers;       /* a bit for each order that passes; or with "in", for each member */
} quick_test_type;

typedef int64_t work_type(player_type *player, const struct method_type *method);

/* How to find one node's total. It is chosen once, so that playing has no choices to make. */
typedef struct method_type {
    const int64_t *known; /* a number or a name's total, which needs no work; or NULL */
    work_type *work;
    const node_type *node;
    const struct method_type *left;
    const struct method_type *right;
    fair_dice_type fair;
    quick_test_type quick;
} method_type;

/* Makes one method for each node. The player's names must be there already. */
method_type *player_choose_methods(const player_type *player);

static inline int64_t player_follow(player_type *player, const method_type *method) {
    return method->known != NULL ? *method->known : method->work(player, method);
}

/* True if bit number `place` of a set is 1. */
static inline bool player_set_has(uint64_t set, uint64_t place) {
    return place < PLAYER_SET_BITS && ((set >> place) & 1) != 0;
}

/* Games spend most of their time on tests and fair dice. So player_test and player_roll do those
 * without a call. */
static inline bool player_test(player_type *player, const method_type *method) {
    const quick_test_type *test = &method->quick;
    if (test->value == NULL) {
        return player_follow(player, method) != 0;
    }
    int64_t value = *test->value;
    if (test->against == NULL) {
        return player_set_has(test->answers, (uint64_t)value);
    }
    /* The order is added up, since an `if` here is a jump that chance decides, and is slow. */
    uint64_t if_not_below = value >= *test->against ? 1 : 0;
    uint64_t if_above = value > *test->against ? 1 : 0;
    return player_set_has(test->answers, QUICK_BELOW + if_not_below + if_above);
}

/* Finds a node's total. For fair dice it makes the same draws as term_roll_dice, but straight from
 * the word, and without laying dice out. */
static inline int64_t player_roll(player_type *player, const method_type *method) {
    fair_dice_type fair = method->fair;
    if (fair.count == 0 || player->shows_dice) {
        return player_follow(player, method);
    }
    dice_type *dice = &player->dice[fair.term];
    uint64_t total = fair.least;
    player->rolling.roll->count += (size_t)fair.count;
    if (dice->left < fair.count) {
        for (int i = 0; i < fair.count; i++) {
            total += dice_draw(dice, player->rolling.generator);
        }
        return (int64_t)total;
    }
    uint64_t word = dice->word;
    uint64_t sides = dice->sides;
    for (int i = 0; i < fair.count; i++) {
        total += multiply_fraction(&word, sides);
    }
    dice->word = word;
    dice->left -= fair.count;
    return (int64_t)total;
}

static inline int64_t player_total(player_type *player, size_t node) {
    return player_follow(player, &player->methods[node]);
}

/* A node's total, kept between 0 and `most`. */
static inline int player_count(player_type *player, size_t node, int64_t most) {
    int64_t count = player_total(player, node);
    if (count < 0 || count > most) {
        player_note_mishap(player, (mishap_type){player->methods[node].node, count, most});
    }
    return (int)CLAMPED(count, 0, most);
}

/* Plays the test of an "if", and gives the value that it chooses. */
static inline size_t player_branch(player_type *player, const node_type *node) {
    return player_total(player, node->left) != 0 ? node->operands[1] : node->operands[2];
}

static inline bool player_is_hopeless(const player_type *player) {
    return term_roll_is_hopeless(player->rolling.roll);
}
