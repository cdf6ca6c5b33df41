/* For story.c: follows the members of every pool of a watched go back to the dice they came from.
 */
#pragma once

#include "boxcars/core/rolling/player.h"

#define NO_DIE SIZE_MAX

/* A member of a pool. One that is not the face of one die, such as a written number or a total, is
 * called a tile. */
typedef struct {
    result_kind kind;
    int64_t value;
    size_t die;    /* its place among all the dice of the go, or NO_DIE */
    size_t tile;   /* what tells one tile from another */
    bool is_named; /* it has come by way of a name, and so from an earlier line */
} origin_type;

typedef struct {
    origin_type *members;
    size_t count;
    size_t capacity;
} origin_pool_type;

typedef struct {
    const player_type *player;
    origin_pool_type *of_nodes; /* what each node came to when it was last played */
    origin_pool_type *of_names;
    const origin_pool_type *latest;
    size_t dice_before; /* the dice of the go that have been taken off the player's roll */
    size_t tile_count;
} origins_type;

origins_type origins_make(const player_type *player);
void origins_free(origins_type *origins);

/* These three pass on what the player tells its watcher. */
void origins_note_members(origins_type *origins, const node_type *node, size_t first_member,
                          size_t first_die);
void origins_note_pooling(origins_type *origins, const node_type *node, const bool *is_kept);
void origins_note_let(origins_type *origins, const rule_type *rule);

/* A copy of a pool that belongs to the arena. */
origin_pool_type origins_copy(const origin_pool_type *pool, arena_type *memory);

/* True for one and the same die or tile. */
bool origins_are_same(origin_type one, origin_type other);

bool origins_include(const origin_pool_type *pool, origin_type member);

/* A value as it is shown, such as "7", "10/3", "red" or "yes". */
phrase_type origins_value_text(const expression_type *expression, result_kind kind, int64_t value);
