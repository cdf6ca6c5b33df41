/* Really rolls dice notation, one die at a time. Nothing here knows the odds. */
#ifndef BOXCARS_CORE_THROW_H
#define BOXCARS_CORE_THROW_H

#include "boxcars/core/dice.h"
#include "boxcars/core/expression.h"

enum { THROW_MOST_SHOWN = 64 };

typedef enum {
    MARK_NONE,
    MARK_REROLLED,
    MARK_DROPPED,
    MARK_EXPLODED,
    MARK_COUNTED,
    MARK_KINDS,
} mark_kind;

typedef struct {
    const term_type *term;
    int64_t face;
    mark_kind mark;
} fallen_die_type;

/* One roll, as it lies on the table. */
typedef struct {
    int64_t total;
    size_t count; /* every die thrown, though only the first are kept in `dice` */
    fallen_die_type dice[THROW_MOST_SHOWN];
    size_t marked[MARK_KINDS];
} throw_type;

/* `dice` has one entry for each term. False only if a flawed generator never lets a reroll end. */
bool throw_roll(throw_type *throw, const expression_type *expression, dice_type *dice,
                generator_type *generator);

/* The roll in which the dice fall as told: one draw for each of expression_fixed_dice. */
void throw_replay(throw_type *throw, const expression_type *expression, const uint32_t *draws);

/* The same, from faces. Returns how many were good, which is all of them on success. */
int throw_from_faces(throw_type *throw, const expression_type *expression, const int64_t *faces);

/* The dice before they are rolled: one for each that is written, on its top face. */
void throw_lay_out(throw_type *throw, const expression_type *expression);

#endif
