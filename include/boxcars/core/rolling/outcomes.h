/* Every way in which a short go can fall, found by playing each: for grids and trees. */
#pragma once

#include "boxcars/core/odds/distribution.h"
#include "boxcars/core/rolling/card_kinds.h"
#include "boxcars/core/rolling/one_roll.h"

enum { OUTCOMES_MOST_STAGES = 3, OUTCOMES_MOST = 10000 };

typedef struct {
    rolled_die_type dice[OUTCOMES_MOST_STAGES];
    int count;
    size_t row;  /* the row of its result; one past the last, if it is thrown away */
    size_t leaf; /* its leaf in a tree diagram: see tree.h */
    /* Only full_outcomes.h sets these two. */
    bool is_skipped[OUTCOMES_MOST_STAGES];
    size_t played; /* its place among the ways that are really played */
} way_type;

typedef enum {
    OUTCOMES_UNLISTED,
    OUTCOMES_TOO_LONG,
    OUTCOMES_TOO_MANY,
    OUTCOMES_LISTED
} listed_kind;

/* A list of outcomes starts zeroed. */
typedef struct {
    listed_kind listed;
    const expression_type *expression;
    /* One card stands for all of its kind, or three cards would have 132,600 ways. */
    card_kinds_type card_kinds;
    way_type *ways; /* in the order of their faces, or kinds of card */
    size_t count;
    size_t capacity;
    int stages; /* the most dice that any way has */
} outcomes_type;

outcomes_type outcomes_list(const expression_type *expression,
                            const distribution_type *distribution);

/* Lists the ways of other rules that roll the same terms, with the same kinds of card. They get no
 * rows. */
outcomes_type outcomes_list_like(const outcomes_type *model, const expression_type *expression);
void outcomes_free(outcomes_type *outcomes);

/* The way that these dice are, or start with. NULL if there is none. */
const way_type *outcomes_find(const outcomes_type *outcomes, const rolled_die_type *dice,
                              size_t count);

/* The first way that starts with these dice. NULL if there is none. */
const way_type *outcomes_first_from(const outcomes_type *outcomes, const rolled_die_type *dice,
                                    size_t count);

/* In how many ways a stage could show a face, once the dice before it have left their bag. */
uint32_t outcomes_ways_left(const way_type *way, int stage, int64_t face);

/* The same, for all the faces that the stage's own stands for. */
uint32_t outcomes_ways_alike(const outcomes_type *outcomes, const way_type *way, int stage);

/* True if a go is at most two things, and the second is the same whatever the first shows. */
bool outcomes_are_pairs(const outcomes_type *outcomes, rolled_die_type pair[2]);

/* For each way, the number that some part of the last line comes to, whatever `given` says. It is
 * INT64_MIN if that takes a die that the way lacks. The rules must have no loop, and no dice in a
 * `given`. */
void outcomes_evaluate(const outcomes_type *outcomes, const expression_type *expression,
                       size_t node, int64_t *values);
