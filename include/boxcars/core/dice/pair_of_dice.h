/* Two dice of one kind, and the faces they last showed. */
#pragma once

#include "boxcars/core/dice/dice.h"

enum { PAIR_FEWEST_SIDES = 2, PAIR_MOST_SIDES = 100, PAIR_LOWEST_TOTAL = 2 };

typedef struct {
    dice_type *dice; /* several pairs may take turns with the same dice */
    int faces[2];
} pair_of_dice_type;

pair_of_dice_type pair_of_dice_make(dice_type *dice);

/* Rolls both dice and returns their total. */
int pair_of_dice_roll(pair_of_dice_type *pair, generator_type *generator);

int pair_of_dice_total(const pair_of_dice_type *pair);

/* True when both pairs show the same faces in either order: 6 and 1 matches 1 and 6. */
bool pair_of_dice_is_same_roll(const pair_of_dice_type *pair, const pair_of_dice_type *other);

/* True when the first dice agree and so do the second. */
bool pair_of_dice_is_same_order(const pair_of_dice_type *pair, const pair_of_dice_type *other);
