/* For player.c: works out one value of a go, rolling what it needs. */
#pragma once

#include "boxcars/core/rolling/player.h"

typedef int64_t work_type(player_type *player, const struct method_type *method);

/* How to find one node's total. It is chosen once, so that playing has no choices to make. */
typedef struct method_type {
    const int64_t *known; /* a number or a name's total, which needs no work; or NULL */
    work_type *work;
    const node_type *node;
    const struct method_type *left;
    const struct method_type *right;
    const term_type *term;
    uint64_t set; /* for "x in {7, 11}": a bit for each member */
} method_type;

/* One for each node. The player's names must be there already. */
method_type *player_choose_methods(const player_type *player);

static inline int64_t player_follow(player_type *player, const method_type *method) {
    return method->known != NULL ? *method->known : method->work(player, method);
}

static inline int64_t player_total(player_type *player, size_t node) {
    return player_follow(player, &player->methods[node]);
}

/* The same, kept between 0 and `most`. */
int player_count(player_type *player, size_t node, int64_t most);

/* The total again, with the members added to the player's pool. */
int64_t player_members(player_type *player, size_t node);

static inline bool player_is_hopeless(const player_type *player) {
    return player->rolling.roll->count >= TERM_ROLL_HOPELESS;
}
