#include "boxcars/views/tree/tree_covers.h"

pieces_type tree_covers_pieces(const run_type *run, const viewing_type *viewing) {
    const tree_type *tree = &run->counted.tree;
    tree_pieces_type pieces;
    tree_pieces_list(&pieces, tree);
    return (pieces_type){pieces.count, tree_pieces_fork_end(&pieces, tree, viewing->uncovered),
                         PIECES_TAKE_OVER};
}

const char *tree_covers_question(report_type *report, const tree_diagram_type *diagram,
                                 const leaf_facts_type *leaves) {
    tree_piece_type next = diagram->pieces.items[diagram->covers.uncovered];
    const branch_type *branch = &diagram->tree->branches[next.branch];
    leaf_facts_type way = leaves[next.first_leaf];
    if (next.is_product) {
        return report_text(report, "What is the chance of the whole path, %s?",
                           tree_leaves_path(report, &way));
    }
    if (branch->stage == 0) {
        return report_text(report, "What is the chance on the branch to %s?", branch->name);
    }
    way.length = branch->stage;
    return report_text(report, "After %s, what is the chance on the branch to %s?",
                       tree_leaves_path(report, &way), branch->name);
}
