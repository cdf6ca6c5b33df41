#include "boxcars/core/rolling/tree.h"

#include "boxcars/core/rolling/full_outcomes.h"
#include "boxcars/core/rolling/tree_sharing.h"
#include "boxcars/support/memory.h"

static void name_branch(const sharing_type *sharing, tree_type *tree, rolled_die_type die,
                        branch_type *branch) {
    int kind = card_kinds_of(&sharing->card_kinds, die.term, die.face);
    if (kind < 0) {
        branch->name =
            arena_copy_text(&tree->memory, tree_sharing_name(sharing, die.term, branch->face).text);
        return;
    }
    card_kind_name_type name = card_kinds_name(&sharing->card_kinds, kind);
    branch->name = arena_copy_text(&tree->memory, name.full.text);
    branch->brief_name = arena_copy_text(&tree->memory, name.brief.text);
    branch->colour = name.colour;
}

static branch_type make_branch(const sharing_type *sharing, tree_type *tree, const way_type *way,
                               int stage, int parent) {
    rolled_die_type die = way->dice[stage];
    const term_type *term = die.term;
    int64_t first = tree_sharing_first(sharing, term, die.face);
    branch_type branch = {term,
                          first,
                          .is_one_face = true,
                          .is_skipped = way->is_skipped[stage],
                          .all = term->total_weight - (uint32_t)die.kept_out,
                          .parent = parent,
                          .stage = stage};
    for (const face_type *face = term->faces; face < term->faces + term->face_count; face++) {
        if (tree_sharing_first(sharing, term, face->value) == first) {
            branch.ways += outcomes_ways_left(way, stage, face->value);
            branch.is_one_face = branch.is_one_face && face->value == first;
        }
    }
    name_branch(sharing, tree, die, &branch);
    return branch;
}

static void add_way(const sharing_type *sharing, tree_type *tree, way_type *way) {
    int parent = -1;
    for (int stage = 0; stage < way->count; stage++) {
        int64_t face = tree_sharing_first(sharing, way->dice[stage].term, way->dice[stage].face);
        int own = parent + 1;
        while (own < tree->branch_count &&
               (tree->branches[own].parent != parent || tree->branches[own].face != face)) {
            own++;
        }
        if (own == tree->branch_count) {
            tree->branches[tree->branch_count++] = make_branch(sharing, tree, way, stage, parent);
        }
        parent = own;
    }
    way->leaf = 0;
    while (way->leaf < tree->leaf_count && tree->leaves[way->leaf].branch != parent) {
        way->leaf++;
    }
    if (way->leaf == tree->leaf_count) {
        tree->leaves[tree->leaf_count++] = (leaf_type){parent, way->row, .counted_at = way->leaf};
    }
}

static bool has_few_results(const outcomes_type *outcomes) {
    for (size_t i = 0; i < outcomes->count; i++) {
        if (outcomes->ways[i].row > TREE_MOST_LEAVES) {
            return false;
        }
    }
    return true;
}

/* False, with the tree still bare, if it would have too many leaves. */
static bool add_ways(tree_type *tree, outcomes_type *outcomes) {
    sharing_type sharing = tree_sharing_start(outcomes);
    if (outcomes->stages == 0 || !has_few_results(outcomes)) {
        return false;
    }
    if (outcomes->count > TREE_MOST_LEAVES) {
        tree_sharing_find(&sharing, TREE_MOST_LEAVES);
    }
    if (tree_sharing_count_leaves(&sharing) > TREE_MOST_LEAVES) {
        return false;
    }
    tree->stages = outcomes->stages;
    for (size_t i = 0; i < outcomes->count; i++) {
        add_way(&sharing, tree, &outcomes->ways[i]);
    }
    return true;
}

/* Puts two leaves, and all that are already with either, on the counter of the first of them. */
static void count_together(tree_type *tree, size_t leaf, size_t other) {
    size_t kept = SMALLER(tree->leaves[leaf].counted_at, tree->leaves[other].counted_at);
    size_t dropped = LARGER(tree->leaves[leaf].counted_at, tree->leaves[other].counted_at);
    for (size_t i = 0; i < tree->leaf_count; i++) {
        if (tree->leaves[i].counted_at == dropped) {
            tree->leaves[i].counted_at = kept;
        }
    }
}

/* A go that skips a stage is on the way to several leaves, and so they share one counter. */
static void share_counters(tree_type *tree, const outcomes_type *full, outcomes_type *played) {
    const way_type *end = full->ways + full->count;
    for (const way_type *way = full->ways; way < end; way++) {
        played->ways[way->played].leaf = way->leaf;
    }
    for (const way_type *way = full->ways; way < end; way++) {
        count_together(tree, way->leaf, played->ways[way->played].leaf);
    }
    for (way_type *way = played->ways; way < played->ways + played->count; way++) {
        way->leaf = tree->leaves[way->leaf].counted_at;
    }
}

void tree_grow(tree_type *tree, outcomes_type *outcomes) {
    *tree = (tree_type){0};
    outcomes_type full = full_outcomes_list(outcomes);
    if (add_ways(tree, &full)) {
        share_counters(tree, &full, outcomes);
    } else {
        add_ways(tree, outcomes);
    }
    outcomes_free(&full);
}

bool tree_is_uncounted(const tree_type *tree, size_t leaf) {
    for (size_t other = 0; other < tree->leaf_count; other++) {
        if (other != leaf && tree->leaves[other].counted_at == tree->leaves[leaf].counted_at) {
            return true;
        }
    }
    return false;
}

int tree_stop(const tree_type *tree, size_t leaf) {
    int stop = -1;
    for (int at = tree->leaves[leaf].branch; at >= 0; at = tree->branches[at].parent) {
        if (tree->branches[at].is_skipped) {
            stop = tree->branches[at].parent;
        }
    }
    return stop;
}

void tree_free(tree_type *tree) {
    arena_free(&tree->memory);
}

phrase_type tree_branch_fraction(const branch_type *branch) {
    return text_phrase("%u/%u", (unsigned)branch->ways, (unsigned)branch->all);
}

int tree_path(const tree_type *tree, size_t leaf, const branch_type *path[OUTCOMES_MOST_STAGES]) {
    int last = tree->leaves[leaf].branch;
    for (int branch = last; branch >= 0; branch = tree->branches[branch].parent) {
        path[tree->branches[branch].stage] = &tree->branches[branch];
    }
    return tree->branches[last].stage + 1;
}

void tree_chance(const tree_type *tree, size_t leaf, mpz_t ways, mpz_t all) {
    mpz_set_ui(ways, 1);
    mpz_set_ui(all, 1);
    for (int at = tree->leaves[leaf].branch; at >= 0; at = tree->branches[at].parent) {
        mpz_mul_ui(ways, ways, tree->branches[at].ways);
        mpz_mul_ui(all, all, tree->branches[at].all);
    }
}
