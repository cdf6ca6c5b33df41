#include "boxcars/core/dice/pair_of_dice.h"

pair_of_dice_type pair_of_dice_make(dice_type *dice) {
    return (pair_of_dice_type){.dice = dice};
}

int pair_of_dice_roll(pair_of_dice_type *pair, generator_type *generator) {
    pair->faces[0] = dice_roll(pair->dice, generator);
    pair->faces[1] = dice_roll(pair->dice, generator);
    return pair_of_dice_total(pair);
}

int pair_of_dice_total(const pair_of_dice_type *pair) {
    return pair->faces[0] + pair->faces[1];
}

bool pair_of_dice_is_same_roll(const pair_of_dice_type *pair, const pair_of_dice_type *other) {
    return pair_of_dice_is_same_order(pair, other) ||
           (pair->faces[0] == other->faces[1] && pair->faces[1] == other->faces[0]);
}

bool pair_of_dice_is_same_order(const pair_of_dice_type *pair, const pair_of_dice_type *other) {
    return pair->faces[0] == other->faces[0] && pair->faces[1] == other->faces[1];
}
