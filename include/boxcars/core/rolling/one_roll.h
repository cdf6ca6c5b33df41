/* Really rolls dice notation, one die at a time. Nothing here knows the odds. */
#pragma once

#include "boxcars/core/dice/pair_of_dice.h"
#include "boxcars/core/notation/expression.h"
#include "boxcars/core/odds/result_index.h"

enum { ONE_ROLL_MOST_SHOWN = 100 };

typedef enum {
    DIE_PLAIN,
    DIE_REROLLED,
    DIE_DROPPED,
    DIE_EXPLODED,
    DIE_COUNTED,
    DIE_IDLE, /* it played no part in the result; only working.h finds that out */
    DIE_STATUS_KINDS,
} die_status_kind;

typedef struct {
    const term_type *term;
    int64_t face;
    die_status_kind status;
    int kept_out; /* how many just before it came from the same bag, and were not put back */
} rolled_die_type;

/* One roll, as it lies on the table. */
typedef struct {
    int64_t total;
    size_t count; /* every die thrown, though only the first are kept in `dice` */
    rolled_die_type dice[ONE_ROLL_MOST_SHOWN];
    size_t status_counts[DIE_STATUS_KINDS];
    size_t passes;       /* the passes that the outermost loops of its rules made */
    bool is_thrown_away; /* `given` has thrown it away, so it has no total */
} one_roll_type;

/* How many of its dice a roll has kept. */
static inline size_t one_roll_shown(const one_roll_type *roll) {
    return roll->count < ONE_ROLL_MOST_SHOWN ? roll->count : ONE_ROLL_MOST_SHOWN;
}

typedef struct face_record_type face_record_type;

/* Rolls plain dice; player.h plays rules. `dice` has one entry for each term, and the record may be
 * NULL. False only if the roll has been given up: see term_roll.h. */
bool one_roll_make(one_roll_type *roll, const expression_type *expression, dice_type *dice,
                   generator_type *generator, face_record_type *record);

/* The roll in which the dice fall as told: one draw for each of expression_fixed_dice. */
void one_roll_replay(one_roll_type *roll, const expression_type *expression,
                     const result_index_type *index, const uint32_t *draws);

/* As term_find_face, for a word or a whole number, even where the term holds its faces in parts. */
bool one_roll_find_whole_face(const term_type *term, int64_t face, uint32_t *draw);

/* Makes the roll in which the dice show these faces, which are words or whole numbers. Returns how
 * many faces were good, which is all of them on success. */
int one_roll_from_faces(one_roll_type *roll, const expression_type *expression,
                        const result_index_type *index, const int64_t *faces);

/* The dice before they are rolled: one for each that is written, on its top face. */
void one_roll_lay_out(one_roll_type *roll, const expression_type *expression);

/* Turns a roll of two plain dice to show a pair's faces. */
void one_roll_show_pair(one_roll_type *roll, const pair_of_dice_type *pair);
