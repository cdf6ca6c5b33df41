/* Two players each roll a pair, again and again, and we count how often they agree. */
#ifndef BOXCARS_EXPERIMENTS_MATCH_MATCHING_H
#define BOXCARS_EXPERIMENTS_MATCH_MATCHING_H

#include "boxcars/core/dice/pair_of_dice.h"

#include <stdatomic.h>
#include <stddef.h>

typedef enum { SAME_TOTAL, SAME_ROLL, SAME_ORDER, SAME_KINDS } same_kind;

typedef struct {
    generator_type generator;
    pair_of_dice_type pair;    /* the players take turns with it */
    pair_of_dice_type seen[2]; /* what each last rolled */
    uint64_t rolls_per_repeat;
    uint64_t position; /* rolls made by each player, over all repeats */
    size_t repeats;
    atomic_uint *counts[SAME_KINDS]; /* one for each repeat; a repeat may span several threads */
    uint64_t *agreements;            /* for small dice: what each set of four faces adds */
    uint16_t *sorted_pairs;          /* for large dice: each pair's total and lower face */
} matching_type;

void matching_init(matching_type *matching, int sides, uint64_t rolls_per_repeat, size_t repeats,
                   generator_type generator);
void matching_free(matching_type *matching);

/* Makes room for more repeats. */
void matching_extend(matching_type *matching, size_t repeats);

/* Each player rolls `count` more times. The last roll is left in `seen`. */
void matching_advance(matching_type *matching, uint64_t count, int threads);

bool matching_is_same(const pair_of_dice_type seen[2], same_kind kind);

/* In how many of the sides^4 ways that four dice can fall the players agree. */
uint64_t matching_ways(int sides, same_kind kind);

#endif
