/* Plays rules, one go at a time and die by die. Nothing here knows the odds.
 *
 * The order of the draws is a promise to users: see "The stream of rolls" in docs/design.md. */
#pragma once

#include "boxcars/core/rolling/term_roll.h"

typedef struct {
    int64_t total;
    members_type members;
    bool keeps_members; /* something looks at them, and not only at the total */
} held_type;

typedef struct player_type {
    const expression_type *expression;
    held_type *names;
    bool *is_quick;    /* for each term: its dice are only drawn and added up */
    members_type pool; /* the pools that are being looked at, one after another */
    rolling_type rolling;
    dice_type *dice;
    bool shows_dice; /* otherwise the roll gets its result, but maybe not its dice */
} player_type;

player_type *player_make(const expression_type *expression);

/* NULL is allowed. */
void player_free(player_type *player);

/* `dice` has one entry for each term; without them, the draws come from the rolling's script. False
 * only if a flawed generator never lets the go end. */
bool player_play(player_type *player, rolling_type rolling, dice_type *dice,
                 const result_index_type *index);
