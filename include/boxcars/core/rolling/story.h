/* One go, told step by step for somebody who is watching. */
#pragma once

#include "boxcars/core/rolling/roller.h"

enum { STORY_MOST_STEPS = 300, STORY_MOST_NAMES = 12 };

typedef struct {
    const char *spelling;
    const char *value; /* "7", "red" or "6 5 2" */
} named_value_type;

/* A line that rolled, set a name or ended something. Each counter from a bag is a step too. */
typedef struct {
    size_t rule;
    /* Places in the story's dice. Those from `first` to `end` are the latest that a line has
     * rolled; this step rolls those from `settled` to `shown`. */
    size_t first;
    size_t settled;
    size_t shown;
    size_t end;
    named_value_type names[STORY_MOST_NAMES]; /* the names as they stand after this step */
    int name_count;
    int changed; /* the name that this step sets, or -1 */
} story_step_type;

/* A story starts zeroed. */
typedef struct {
    story_step_type *steps; /* none, if the go is too long to tell */
    size_t step_count;
    size_t step_capacity;
    rolled_die_type *dice;
    size_t die_count;
    size_t die_capacity;
    arena_type memory;
} story_type;

/* False for dice that are all thrown at once. */
bool story_is_worth_telling(const expression_type *expression);

/* Tells the go that the roller would play next. The roller stays where it is. */
void story_tell(story_type *story, const roller_type *roller);
void story_free(story_type *story);
