/* A go as a game of three doors. Its rules give their numbers the names prize, pick and opened. */
#pragma once

#include "boxcars/core/odds/distribution.h"
#include "boxcars/core/rolling/one_roll.h"

enum { DOORS_COUNT = 3 };

/* Doors are numbered from 1. */
typedef struct {
    int prize;
    int pick;
    int opened;
} doors_type;

typedef enum {
    DOORS_CLOSED,
    DOORS_PICKED,
    DOORS_OPENED,  /* by the host */
    DOORS_OFFERED, /* the player may stay or switch */
    DOORS_REVEALED,
} doors_stage_kind;

/* The steps of a slow go. */
enum { DOORS_STEPS = 10 };

/* How far the game has got at a step, counting from 1. */
doors_stage_kind doors_stage_at(size_t step);

/* The door that a player would switch to. */
int doors_other(doors_type doors);

/* False unless this roll gives each name a door, and the host opens neither of the others' doors.
 */
bool doors_find(doors_type *doors, const expression_type *expression, const one_roll_type *roll);

/* True if the rules ask for doors, and every way in which they can fall has some. */
bool doors_fit(const expression_type *expression, const distribution_type *distribution);
