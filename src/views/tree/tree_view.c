/* The tree view: each path of a short go, with its odds and how often it was taken. */
#include "boxcars/charts/tree_diagram.h"
#include "boxcars/core/rolling/tree_shares.h"
#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"
#include "boxcars/views/sentences.h"
#include "boxcars/views/totals_table.h"
#include "boxcars/views/tree/tree_covers.h"
#include "boxcars/views/ways_view.h"

#include <stdlib.h>
#include <string.h>

enum { WIDEST_RESULT = 20, WIDEST_BRIEF_RESULT = 6, MOST_ADDED = 4 };

static const char *lack_of_tree(const run_type *run) {
    const outcomes_type *outcomes = &run->counted.outcomes;
    if (run->counted.tree.leaf_count > 0) {
        return NULL;
    }
    if (outcomes->listed == OUTCOMES_TOO_LONG) {
        return "at most 3 stages, and a go here can take more";
    }
    if (outcomes->listed == OUTCOMES_LISTED && outcomes->stages == 0) {
        return "something to roll";
    }
    return ways_view_suits(run)
               ? "at most 27 leaves to be readable, and this has more. The ways view has them all"
               : "at most 27 leaves to be readable, and this has more";
}

_Static_assert(OUTCOMES_MOST_STAGES == 3 && TREE_MOST_LEAVES == 27, "the reasons name the limits");

/* False if each result is only the faces on its path. */
static bool needs_results(const counted_rolls_type *counted) {
    const expression_type *expression = &counted->expression;
    if (expression->rule_count > 1 || expression->rules->kind != RULE_RESULT) {
        return true;
    }
    node_kind root = expression->nodes[expression->rules->value].kind;
    bool is_mixture = expression->result.kind == RESULT_WORD &&
                      (root == NODE_DICE || root == NODE_DRAW || root == NODE_REPEAT);
    return !is_mixture && !counted_rolls_is_one_die(counted);
}

static const char *caption_of(const report_type *report, covers_type covers) {
    if (report_is_blank(report) && covers_remain(covers)) {
        return "Write a fraction on each branch, then multiply along each path.";
    }
    return covers_remain(covers)
               ? "Each path through the tree is one way that it can go."
               : "Multiply along a path for its odds, and add the paths that give the same result.";
}

/* How many goes took a branch. Each counter is taken once, at the leaf that it belongs to. */
static uint64_t count_through(const tree_type *tree, const leaf_facts_type *leaves,
                              const branch_type *branch) {
    uint64_t count = 0;
    for (size_t leaf = 0; leaf < tree->leaf_count; leaf++) {
        const leaf_facts_type *facts = &leaves[leaf];
        if (tree->leaves[leaf].counted_at == leaf && facts->length > branch->stage &&
            facts->path[branch->stage] == branch) {
            count += facts->count;
        }
    }
    return count;
}

static const char *chance_text(report_type *report, value_type chance) {
    return report_text(report, "%s", report_chance(report, chance).text);
}

static leaf_words_type words_of(report_type *report, const counted_rolls_type *counted,
                                const leaf_facts_type *leaves, size_t leaf) {
    const leaf_facts_type *facts = &leaves[leaf];
    leaf_words_type words = {tree_leaves_result(report, counted, facts, WIDEST_RESULT),
                             tree_leaves_result(report, counted, facts, WIDEST_BRIEF_RESULT),
                             facts->product.text,
                             chance_text(report, facts->odds),
                             chance_text(report, facts->actual),
                             facts->is_thrown_away,
                             .skipped = facts->skipped};
    if (facts->skipped != NULL) {
        const branch_type *stop = &counted->tree.branches[tree_stop(&counted->tree, leaf)];
        uint64_t count = count_through(&counted->tree, leaves, stop);
        /* There is seldom room under a branch for a fraction of all the goes. */
        words.reached = report->viewing.numbers == NUMBERS_FRACTION
                            ? report_text(report, "%s", number_grouped(count).text)
                            : chance_text(report, value_share(count, counted->goes));
        words.goes_on = !facts->path[facts->length - 1]->is_skipped;
    }
    return words;
}

static const tree_diagram_type *add_chart(report_type *report, const counted_rolls_type *counted,
                                          const leaf_facts_type *leaves, size_t lit) {
    const tree_type *tree = &counted->tree;
    leaf_words_type *words = report_allocate(report, tree->leaf_count, sizeof *words);
    for (size_t leaf = 0; leaf < tree->leaf_count; leaf++) {
        words[leaf] = words_of(report, counted, leaves, leaf);
    }
    tree_diagram_type *diagram = report_allocate(report, 1, sizeof *diagram);
    *diagram = (tree_diagram_type){.tree = tree,
                                   .leaves = words,
                                   .result_heading = tree_leaves_result_heading(counted),
                                   .needs_results = needs_results(counted),
                                   .has_last = lit != NO_ROW,
                                   .last = lit};
    tree_pieces_list(&diagram->pieces, tree);
    diagram->covers = covers_make(report, diagram->pieces.count);
    chart_type chart = tree_diagram_chart(diagram);
    chart.title = "Tree diagram";
    chart.brief_title = "Tree";
    chart.caption = caption_of(report, diagram->covers);
    chart.has_selection = true;
    chart.selection = (int64_t)report->selected;
    report_chart(report, ITEM_MAIN, chart);
    return diagram;
}

static void say_skipped_path(report_type *report, const counted_rolls_type *counted,
                             const leaf_facts_type *facts, bool is_covered) {
    const char *path = tree_leaves_path(report, facts);
    const char *rolled = tree_leaves_rolled_path(report, facts);
    if (is_covered) {
        report_say_selection(report, "%s: %s, but %s has come up %s in %s.", path, facts->skipped,
                             rolled, number_of(facts->count, "time").text,
                             number_of(counted->goes, counted->unit).text);
        return;
    }
    report_say_selection(report, "%s: %s = %s; %s, but %s came up %s.", path,
                         tree_leaves_fractions(report, facts, tree_shares_branch),
                         facts->product.text, facts->skipped, rolled,
                         number_of(facts->count, "time").text);
}

static void say_path(report_type *report, const counted_rolls_type *counted,
                     const leaf_facts_type *facts, bool is_covered) {
    if (facts->skipped != NULL && counted->goes > 0) {
        say_skipped_path(report, counted, facts, is_covered);
        return;
    }
    const char *path = tree_leaves_path(report, facts);
    if (is_covered && counted->goes == 0) {
        report_say_selection(report, "%s: what is its chance?", path);
        return;
    }
    if (is_covered) {
        report_say_selection(report, "%s has come up %s in %s.", path,
                             number_of(facts->count, "time").text,
                             number_of(counted->goes, counted->unit).text);
        return;
    }
    phrase_type counts = text_phrase(
        "; expected %s, came up %s",
        sentences_expected(chance_as_double(facts->odds.chance) * (double)counted->goes).text,
        number_grouped(facts->count).text);
    report_say_selection(
        report, "%s: %s%s%s%s.", path, tree_leaves_fractions(report, facts, tree_shares_branch),
        facts->length > 1 ? " = " : "", facts->length > 1 ? facts->product.text : "",
        counted->goes > 0 ? counts.text : "");
}

/* Adds up the leaves that have the same result as the selected one. */
static void say_sum(report_type *report, const counted_rolls_type *counted,
                    const leaf_facts_type *leaves) {
    const distribution_type *distribution = &counted->distribution;
    size_t row = counted->tree.leaves[report->selected].row;
    if (row == distribution->length) {
        return;
    }
    text_type sum = {0};
    size_t count = 0;
    for (size_t leaf = 0; leaf < counted->tree.leaf_count; leaf++) {
        if (counted->tree.leaves[leaf].row != row) {
            continue;
        }
        if (count < MOST_ADDED) {
            text_add(&sum, "%s%s", count > 0 ? " + " : "", leaves[leaf].product.text);
        }
        count++;
    }
    text_add(&sum, "%s", count > MOST_ADDED ? " + ..." : "");
    const char *added = report_take(report, &sum);
    bool has_given = counted->expression.has_given;
    share_kind kind = has_given ? SHARE_AS_FRACTION : tree_shares_kind(&counted->tree);
    mpz_srcptr ways = distribution->weights.ways[row];
    char *fraction = kind == SHARE_AS_FRACTION
                         ? chance_fraction(ways, distribution->all)
                         : memory_copy_text(tree_shares_text(kind, ways, distribution->all).text);
    phrase_type reduced = text_phrase("%s %s", has_given ? ", which is" : " =", fraction);
    phrase_type rounded = {""};
    if (report->viewing.numbers != NUMBERS_FRACTION && kind == SHARE_AS_FRACTION) {
        rounded = text_phrase(", or %s",
                              report_chance(report, totals_table_chance_of_row(counted, row)).text);
    }
    report_say(report, ITEM_ODDS, "%s has %s: %s%s%s%s.",
               labels_quoted(&distribution->labels, distribution->totals[row]).text,
               number_of(count, "path").text, added,
               strcmp(added, fraction) != 0 ? reduced.text : "", rounded.text,
               has_given ? ", of what is kept" : "");
    free(fraction);
}

static void say_short_paths(report_type *report, const tree_type *tree,
                            const leaf_facts_type *leaves) {
    bool has_early_end = false;
    bool has_skip = false;
    for (size_t leaf = 0; leaf < tree->leaf_count; leaf++) {
        has_early_end = has_early_end || leaves[leaf].length < tree->stages;
        has_skip = has_skip || leaves[leaf].skipped != NULL;
    }
    if (has_early_end) {
        report_say(report, ITEM_MAIN, "A path ends early if its result is already settled.");
    }
    if (has_skip && !report->stage.is_odds_only) {
        report_say(report, ITEM_MAIN, "A go skips a stage that can no longer change its result.");
    }
}

/* The view opens on the first leaf that says Yes, or else on the first that is kept. */
static rows_type tree_rows(const run_type *run, const viewing_type *viewing) {
    (void)viewing;
    const distribution_type *distribution = &run->counted.distribution;
    const tree_type *tree = &run->counted.tree;
    bool is_test = distribution->labels.kind == RESULT_TEST;
    for (size_t leaf = 0; leaf < tree->leaf_count; leaf++) {
        size_t row = tree->leaves[leaf].row;
        if (row < distribution->length && (!is_test || distribution->totals[row] != 0)) {
            return (rows_type){.count = tree->leaf_count, .opening = leaf};
        }
    }
    return (rows_type){.count = tree->leaf_count, .opening = 0};
}

static void tree_report(const run_type *run, report_type *report) {
    const counted_rolls_type *counted = &run->counted;
    size_t count = counted->tree.leaf_count;
    leaf_facts_type *leaves = report_allocate(report, count, sizeof *leaves);
    for (size_t leaf = 0; leaf < count; leaf++) {
        leaves[leaf] = tree_leaves_facts(counted, leaf);
    }

    tree_leaves_add_table(report, counted, leaves);
    if (counted->distribution.length < count) {
        totals_table_add(
            report, counted,
            (totals_headings_type){.odds = "Odds",
                                   .actual = report->stage.is_odds_only ? NULL : "Actual"});
    }
    const way_type *last = counted_rolls_last_way(counted);
    bool is_lit = report->viewing.moment == MOMENT_COUNTED && counted->goes > 0 && last != NULL;
    size_t lit = is_lit ? last->leaf : NO_ROW;
    report_light_row(report, lit);
    const tree_diagram_type *diagram = add_chart(report, counted, leaves, lit);
    if (covers_lead(diagram->covers)) {
        covers_ask(report, tree_covers_question(report, diagram, leaves));
    } else {
        bool is_covered = diagram->pieces.of_leaf[report->selected] >= diagram->covers.uncovered;
        say_path(report, counted, &leaves[report->selected], is_covered);
    }
    say_sum(report, counted, leaves);
    say_short_paths(report, &counted->tree, leaves);
}

static void tree_json(const run_type *run, document_type *document) {
    tree_leaves_json(&run->counted, document);
}

const view_type view_tree = {
    .name = "tree",
    .title = "Tree diagram",
    .purpose = "Each path along the branches is one way that things can turn out.",
    .arrangement = ARRANGEMENT_CHART_ALONE,
    .report = tree_report,
    .rows = tree_rows,
    .rows_name = "leaves",
    .pieces = tree_covers_pieces,
    .json = tree_json,
    .lack = lack_of_tree,
    .needs_history = true,
    .key = 't',
};
