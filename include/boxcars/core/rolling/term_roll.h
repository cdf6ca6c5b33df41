/* Rolls the dice of one term, with its rerolls, explosions, keeps and counts. */
#pragma once

#include "boxcars/core/rolling/face_record.h"

#include <string.h>

/* A go is given up at this many dice, a hundred times the longest average that notation allows. To
 * give one up sooner, as when a flawed generator never shows a face, its count is set to this. */
#define TERM_ROLL_HOPELESS ((size_t)100 * EXPRESSION_MOST_DRAWS)

/* Once a go has this many dice, a user who is waiting for it may give it up. */
#define TERM_ROLL_OVERDUE ((size_t)10 * EXPRESSION_MOST_DRAWS)

/* The slow half of term_roll_is_hopeless, which asks whether the user has given up. */
bool term_roll_is_given_up(one_roll_type *roll);

/* The test of every loop that rolls until something happens. Once true, it stays so. */
static inline bool term_roll_is_hopeless(one_roll_type *roll) {
    return roll->count >= TERM_ROLL_OVERDUE && term_roll_is_given_up(roll);
}

/* Where draws come from, and where the dice land. */
typedef struct {
    one_roll_type *roll;
    const term_type *term;
    dice_type *dice;
    generator_type *generator;
    const uint32_t *script; /* if not NULL, draws come from here */
    /* The end of the script, or NULL. A go that wants more draws than the script has shows one more
     * die, and is hopeless. */
    const uint32_t *script_end;
    members_type *members;    /* if not NULL, the kept dice are added, in the order rolled */
    face_record_type *record; /* if not NULL, every die is written down there too */
} rolling_type;

/* Clears the table. */
static inline void term_roll_start(one_roll_type *roll) {
    roll->count = 0;
    roll->passes = 0;
    roll->is_thrown_away = false;
    memset(roll->status_counts, 0, sizeof roll->status_counts);
}

/* Lays a die on the table. */
void term_roll_show(one_roll_type *roll, const term_type *term, int64_t face);

/* Rolls the term's dice, and returns their total. */
int64_t term_roll_dice(rolling_type *rolling);

/* Takes `count` things from the term's bag, without putting any back. */
int64_t term_roll_draw(rolling_type *rolling, int count);

/* Drops the lowest and highest of some values, and moves the rest to the front in their order. Of
 * equal values, the earlier is the lower. */
void term_roll_keep(const term_type *term, int64_t *values);
