/* For tree.c: which faces share a branch, since they make no difference to how a go turns out. */
#pragma once

#include "boxcars/core/rolling/outcomes.h"

/* Trying which faces can share a branch takes time for each. */
enum { TREE_SHARING_MOST_FACES = 100, TREE_SHARING_MOST_TERMS = 8 };

/* For each face of a term, the first of the faces that share its branch. */
typedef struct {
    const term_type *term;
    size_t firsts[TREE_SHARING_MOST_FACES];
} shared_faces_type;

typedef struct {
    const outcomes_type *outcomes;
    shared_faces_type terms[TREE_SHARING_MOST_TERMS];
    size_t term_count;
    card_kinds_type card_kinds; /* every draw of a card has the same branches */
} sharing_type;

/* At first only cards of one kind share a branch. */
sharing_type tree_sharing_start(const outcomes_type *outcomes);

/* Shares all that can be. It gives up on a term that needs more than so many branches. */
void tree_sharing_find(sharing_type *sharing, size_t most_branches);

/* The first of the faces that share a branch with this one; or for a card, its kind. */
int64_t tree_sharing_first(const sharing_type *sharing, const term_type *term, int64_t face);

/* How many leaves there would be; 0 if ways that share a branch go on differently. */
size_t tree_sharing_count_leaves(const sharing_type *sharing);

/* Names faces that share a branch, unless they are cards: "3", "not 6", "1 to 4", "even" or
 * "2,3,5". */
phrase_type tree_sharing_name(const sharing_type *sharing, const term_type *term, int64_t first);
