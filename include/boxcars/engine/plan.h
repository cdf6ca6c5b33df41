/* Everything that a run needs to know, checked and in numbers. Settings fill it in. */
#ifndef BOXCARS_ENGINE_PLAN_H
#define BOXCARS_ENGINE_PLAN_H

#include "boxcars/core/dice/generator.h"
#include "boxcars/engine/targets.h"
#include "boxcars/support/arena.h"
#include "boxcars/support/memory.h"

enum { PLAN_MOST_DICE = 4 };

typedef struct {
    const char **items;
    size_t count;
    size_t capacity;
} text_list_type;

typedef struct {
    uint64_t sides;
    uint64_t rolls;
    uint64_t repeats;
    uint64_t depth;
    bool is_depth_given;
    const char *dice[PLAN_MOST_DICE]; /* notation; NULL where there is none */
    targets_type until;
    uint64_t seed;
    uint64_t generator; /* the choices are positions in a list of names */
    uint64_t stop;
    uint64_t bias;
    uint64_t layout;
    uint64_t skips_bad;
    text_list_type files;
    text_list_type columns;
    text_list_type filters;
    int threads;
    bool is_interactive; /* somebody is there to type rolls and to vote */
    bool keeps_snapshots;
    arena_type memory;
} plan_type;

/* The defaults for whatever an experiment has no setting for. */
void plan_init(plan_type *plan);
void plan_free(plan_type *plan);

/* A copy that lasts as long as the plan. */
const char *plan_keep(plan_type *plan, const char *text);
void plan_add(plan_type *plan, text_list_type *list, const char *text);

generator_type plan_generator(const plan_type *plan, uint32_t lane);

/* How many threads the plan's generator can use. */
int plan_threads(const plan_type *plan);

/* Six digits from the system's entropy, so that a class starting together all get different rolls.
 */
uint32_t plan_new_seed(void);

#endif
