#include "boxcars/core/rolling/tree_pieces.h"

/* The leaves of a branch are neighbours, so it is new only at the first of them. */
static void add_stage(tree_pieces_type *pieces, const tree_type *tree, int stage) {
    int latest = -1;
    for (size_t leaf = 0; leaf < tree->leaf_count; leaf++) {
        const branch_type *path[OUTCOMES_MOST_STAGES];
        if (tree_path(tree, leaf, path) <= stage) {
            continue;
        }
        int branch = (int)(path[stage] - tree->branches);
        if (branch != latest) {
            pieces->of_branch[branch] = pieces->count;
            pieces->items[pieces->count++] = (tree_piece_type){branch, .first_leaf = leaf};
            latest = branch;
        }
        pieces->items[pieces->count - 1].last_leaf = leaf;
    }
}

void tree_pieces_list(tree_pieces_type *pieces, const tree_type *tree) {
    pieces->count = 0;
    for (int stage = 0; stage < tree->stages; stage++) {
        add_stage(pieces, tree, stage);
    }
    for (size_t leaf = 0; leaf < tree->leaf_count; leaf++) {
        int branch = tree->leaves[leaf].branch;
        if (tree->stages == 1) {
            pieces->of_leaf[leaf] = pieces->of_branch[branch];
        } else {
            pieces->of_leaf[leaf] = pieces->count;
            pieces->items[pieces->count++] = (tree_piece_type){branch, true, leaf, leaf};
        }
    }
}

static bool share_fork(const tree_type *tree, tree_piece_type one, tree_piece_type other) {
    return one.is_product == other.is_product &&
           tree->branches[one.branch].parent == tree->branches[other.branch].parent;
}

size_t tree_pieces_fork_end(const tree_pieces_type *pieces, const tree_type *tree, size_t piece) {
    size_t end = piece;
    while (end < pieces->count && share_fork(tree, pieces->items[piece], pieces->items[end])) {
        end++;
    }
    return end;
}
