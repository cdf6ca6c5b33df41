/* The outcomes of a short go as a tree diagram. */
#pragma once

#include "boxcars/core/rolling/outcomes.h"

enum { TREE_MOST_LEAVES = 27, TREE_MOST_BRANCHES = OUTCOMES_MOST_STAGES * TREE_MOST_LEAVES };

typedef struct {
    const term_type *term;
    int64_t face; /* its face; the first of them, if it stands for several; or its kind of card */
    bool is_one_face;
    bool is_skipped;        /* a go that gets here does not roll it: see full_outcomes.h */
    const char *name;       /* "red", or "not 6" */
    const char *brief_name; /* only cards have one of their own, such as "not K"; or NULL */
    const char *colour;     /* of cards that are all "red" or all "black"; or NULL */
    uint32_t ways;          /* its chance is this over `all` */
    uint32_t all;
    int parent; /* -1 at the first stage */
    int stage;
} branch_type;

typedef struct {
    int branch;
    size_t row;        /* the row of its result; one past the last, if it is thrown away */
    size_t counted_at; /* the first leaf that differs from it only in skipped stages, or itself */
} leaf_type;

/* A tree starts zeroed, with no leaves. */
typedef struct {
    branch_type branches[TREE_MOST_BRANCHES]; /* each comes before those that grow from it */
    int branch_count;
    leaf_type leaves[TREE_MOST_LEAVES];
    size_t leaf_count;
    int stages;
    arena_type memory;
} tree_type;

/* Each face has a branch, if that makes few enough leaves. Failing that, faces that make no
 * difference to the result share one; and failing that, there are no leaves. Skipped stages have
 * their branches too, if those fit. Tells each way the leaf that it is counted at. */
void tree_grow(tree_type *tree, outcomes_type *outcomes);
void tree_free(tree_type *tree);

/* True if a leaf has no count of its own, since a stage that tells it from another is skipped. */
bool tree_is_uncounted(const tree_type *tree, size_t leaf);

/* The last branch on the way to a leaf before a stage is skipped, or -1 if none is. */
int tree_stop(const tree_type *tree, size_t leaf);

/* A branch's chance as programs get it, not reduced: "2/4". */
phrase_type tree_branch_fraction(const branch_type *branch);

/* The branches that lead to a leaf, from the first stage. Returns how many. */
int tree_path(const tree_type *tree, size_t leaf, const branch_type *path[OUTCOMES_MOST_STAGES]);

/* The product of the fractions on the branches that lead to a leaf, not reduced. */
void tree_chance(const tree_type *tree, size_t leaf, mpz_t ways, mpz_t all);
