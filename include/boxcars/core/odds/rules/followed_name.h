/* Which names can be followed from pass to pass. Such a name stands for numbers, has a value before
 * an outermost loop, and changes in that loop and in no other. */
#pragma once

#include "boxcars/core/notation/expression.h"

/* Of a loop with no bound, and of any loop, only the first so many passes are followed. */
enum { FOLLOWED_OPEN_PASSES = 100, FOLLOWED_MOST_PASSES = 10000 };

/* A message lists no more names than this. */
enum { FOLLOWED_MOST_LISTED = 12 };

typedef struct {
    size_t name;
    size_t loop; /* its line */
} followed_type;

/* The spellings of all those that can be followed, in the order in which they were made. */
text_list_type followed_name_list(const expression_type *expression, arena_type *memory);

/* False, with the reason and the names that would do, unless this one can be followed. */
bool followed_name_find(const expression_type *expression, const char *spelling,
                        followed_type *followed, problem_type *problem);

/* The one that the rules are plainly about: the only one, the only one that does more than count
 * the passes, or the one that is the result. NULL if they leave that open. */
const char *followed_name_natural(const expression_type *expression);

/* A sentence, after a space, to end a refusal with; or "" if there is no name to follow. */
const char *followed_name_advice(const expression_type *expression);

/* The most passes of its loop that are followed. */
size_t followed_name_most_passes(const expression_type *expression, followed_type followed);
