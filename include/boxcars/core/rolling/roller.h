/* The stream of rolls for one set of dice, singly or in bulk: the rolls are the same either way.
 *
 * In bulk, several dice are drawn as one key, and a table made by one_roll.h says what total those
 * faces give. The distribution is used only to number the totals; its odds are never read. */
#pragma once

#include "boxcars/core/dice/counter.h"
#include "boxcars/core/odds/distribution.h"
#include "boxcars/core/rolling/outcomes.h"
#include "boxcars/core/rolling/player.h"

/* A good number of rows to ask roller_fill for at once. */
enum { ROLLER_BATCH = 2000 };

typedef struct {
    int width;           /* dice in a key; 0 if these dice must be rolled one by one */
    int keys_per_roll;   /* above 1, the keys' scores are added up */
    size_t key_count;    /* how many different keys there are */
    uint8_t *key_rows;   /* with one key in a roll and few totals: the row of each key */
    uint8_t *key_leaves; /* the leaf of each such key, after roller_learn_leaves */
    uint32_t *scores;    /* each key's score, if there are no `key_rows` */
    uint32_t *rows;      /* the row for each sum of scores */
} lookup_type;

typedef struct {
    const expression_type *expression;
    const distribution_type *distribution;
    generator_type generator;
    dice_type *dice;     /* one for each term */
    player_type *player; /* NULL for plain dice */
    lookup_type lookup;
    bool is_copy;  /* it borrows its lookup */
    bool is_stuck; /* a go has been given up, and no more are made */
} roller_type;

void roller_init(roller_type *roller, const expression_type *expression,
                 const distribution_type *distribution, generator_type generator);

/* A roller that carries on from the same place. Free it before the original. */
roller_type roller_copy(const roller_type *roller);

/* Goes back to where a copy stands. */
void roller_rewind(roller_type *roller, const roller_type *copy);
void roller_free(roller_type *roller);

/* Call with the number of the next roll before each stretch. A stretch stays inside one block. */
void roller_seek(roller_type *roller, uint64_t position);

/* Makes one roll, with its dice, and returns the row of its total. In every function of a roller, a
 * go that is thrown away has the row after the last. If the roller is then stuck, there was no
 * roll. */
size_t roller_roll_once(roller_type *roller, one_roll_type *roll);

/* Makes one roll, and adds its faces to the record. */
void roller_record_once(roller_type *roller, face_record_type *record);

/* Makes many rolls, and gives the row of each, in order. Returns how many, which is fewer only if
 * the roller gets stuck. */
size_t roller_fill(roller_type *roller, uint32_t *rows, size_t count);

/* Makes many rolls, and adds them to one counter for each row. */
void roller_count(roller_type *roller, counter_type *counters, size_t count);

/* roller_count_leaves makes many rolls, and adds them to one counter for each leaf of a tree. The
 * roller must first learn the leaves. */
void roller_learn_leaves(roller_type *roller, const outcomes_type *outcomes);
void roller_count_leaves(roller_type *roller, const outcomes_type *outcomes, counter_type *counters,
                         size_t count);
