#include "boxcars/charts/tree_plan.h"

#include "boxcars/core/rolling/tree_shares.h"
#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

enum { WHOLE_WORD = 14, PERCENT_WIDTH = 7, MOST_STRETCH = 12, WIDEST_PITCH = 4, HEADING_LINES = 2 };

/* The first level of detail that fits is used. A brief result beside a product would read as a
 * mixed number. */
/* clang-format off */
static const tree_detail_type DETAILS[] = {
    {WHOLE_WORD, 1, RESULTS_FULL,  true,  false, SQUEEZE_NONE},
    {WHOLE_WORD, 1, RESULTS_NONE,  true,  true,  SQUEEZE_NONE},
    {WHOLE_WORD, 0, RESULTS_NONE,  true,  true,  SQUEEZE_NONE},
    {WHOLE_WORD, 0, RESULTS_FULL,  true,  false, SQUEEZE_NONE},
    {WHOLE_WORD, 0, RESULTS_NONE,  false, true,  SQUEEZE_NONE},
    {WHOLE_WORD, 0, RESULTS_FULL,  false, false, SQUEEZE_NONE},
    {WHOLE_WORD, 0, RESULTS_BRIEF, false, false, SQUEEZE_NONE},
    {1,          1, RESULTS_NONE,  true,  true,  SQUEEZE_NONE},
    {1,          1, RESULTS_NONE,  false, true,  SQUEEZE_NONE},
    {1,          0, RESULTS_BRIEF, false, false, SQUEEZE_NONE},
    {1,          0, RESULTS_BRIEF, false, false, SQUEEZE_DASHES},
    {1,          0, RESULTS_NONE,  false, false, SQUEEZE_DASHES},
    {1,          0, RESULTS_NONE,  false, false, SQUEEZE_ONE_COLUMN},
};
/* clang-format on */

phrase_type tree_plan_name(const tree_plan_type *plan, const branch_type *branch) {
    int width = plan->detail.word_width;
    if (branch->brief_name != NULL && width < WHOLE_WORD) {
        return text_excerpt(branch->brief_name);
    }
    if (!branch->is_one_face || !term_has_words(branch->term)) {
        return text_excerpt(branch->name);
    }
    if (width == WHOLE_WORD) {
        return text_shortened(branch->name, width);
    }
    size_t length = text_fit(branch->name, width);
    return text_phrase("%.*s", (int)(length > 0 ? length : text_fit(branch->name, 2)),
                       branch->name);
}

static bool is_blank(const tree_plan_type *plan) {
    const tree_diagram_type *diagram = plan->chart->data;
    return covers_are_blank(diagram->covers, plan->chart);
}

phrase_type tree_plan_fraction(const tree_plan_type *plan, const branch_type *branch) {
    return is_blank(plan) ? text_phrase("  ?  ") : tree_shares_branch(branch);
}

static const char *actual_of(const tree_plan_type *plan, const leaf_words_type *words) {
    if (words->skipped == NULL) {
        return words->actual;
    }
    return plan->detail.squeeze >= SQUEEZE_DASHES ? "-" : words->skipped;
}

static const char *heading_of(const tree_plan_type *plan, column_kind column) {
    static const char *const headings[COLUMN_KINDS] = {NULL, "Chance", "Odds", "Actual"};
    const tree_diagram_type *diagram = plan->chart->data;
    if (column != COLUMN_RESULT) {
        return headings[column];
    }
    return plan->detail.results == RESULTS_BRIEF ? "=" : diagram->result_heading;
}

const char *tree_plan_text(const tree_plan_type *plan, column_kind column, int leaf) {
    if (leaf < 0) {
        return heading_of(plan, column);
    }
    const chart_type *chart = plan->chart;
    const tree_diagram_type *diagram = chart->data;
    const leaf_words_type *words = &diagram->leaves[leaf];
    const char *results[] = {[RESULTS_NONE] = NULL,
                             [RESULTS_BRIEF] = words->brief_result,
                             [RESULTS_FULL] = words->result};
    /* Odds that are fractions are the products themselves. */
    bool has_product = plan->detail.has_products && plan->tree->stages > 1 &&
                       chart->units.numbers != NUMBERS_FRACTION;
    switch (column) {
    case COLUMN_RESULT:
        return results[plan->detail.results];
    case COLUMN_PRODUCT:
        if (is_blank(plan)) {
            return "______";
        }
        return has_product ? words->fraction : NULL;
    case COLUMN_ODDS:
        return is_blank(plan) ? NULL : words->odds;
    default:
        return chart->stage.is_odds_only || plan->detail.squeeze == SQUEEZE_ONE_COLUMN
                   ? NULL
                   : actual_of(plan, words);
    }
}

/* The column keeps room for its longest text, so that the tree holds still. */
static int width_of_actual(const chart_type *chart, int width_now) {
    if (chart->units.numbers != NUMBERS_FRACTION) {
        return LARGER(PERCENT_WIDTH, width_now + 1);
    }
    int count_width = text_width(number_grouped(chart->stage.planned_trials).text);
    return LARGER(2 * count_width + 1, width_now) + 1;
}

static tree_plan_type measure(const chart_type *chart, tree_detail_type detail) {
    const tree_diagram_type *diagram = chart->data;
    const tree_type *tree = diagram->tree;
    tree_plan_type plan = {.chart = chart, .tree = tree, .detail = detail, .width = 1};
    for (const branch_type *at = tree->branches; at < tree->branches + tree->branch_count; at++) {
        plan.branch_widths[at->stage] = LARGER(plan.branch_widths[at->stage],
                                               text_width(tree_plan_fraction(&plan, at).text) + 3);
        plan.face_widths[at->stage] =
            LARGER(plan.face_widths[at->stage],
                   text_width(tree_plan_name(&plan, at).text) + 2 * detail.padding);
    }
    for (int stage = 0; stage < tree->stages; stage++) {
        plan.width += plan.branch_widths[stage] + plan.face_widths[stage];
    }
    for (column_kind column = 0; column < COLUMN_KINDS; column++) {
        int *width = &plan.column_widths[column];
        for (int leaf = 0; leaf < (int)tree->leaf_count && tree_plan_text(&plan, column, 0);
             leaf++) {
            int own = text_width(tree_plan_text(&plan, column, leaf));
            own = detail.results == RESULTS_FULL
                      ? LARGER(own, text_width(heading_of(&plan, column)))
                      : own;
            *width =
                LARGER(*width, (column == COLUMN_ACTUAL ? width_of_actual(chart, own) : own + 1) +
                                   detail.padding);
        }
        plan.width += *width;
    }
    return plan;
}

tree_plan_type tree_plan_across(const chart_type *chart, int width) {
    const tree_diagram_type *diagram = chart->data;
    int stages = diagram->tree->stages;
    tree_plan_type plan = {.chart = chart, .tree = diagram->tree, .width = INT16_MAX};
    for (size_t i = 0; i < LENGTH_OF(DETAILS) && plan.width > width; i++) {
        bool is_repetition = DETAILS[i].results == RESULTS_BRIEF ||
                             (DETAILS[i].results == RESULTS_FULL && stages == 1);
        bool suits = diagram->needs_results ? !DETAILS[i].is_for_plain_results : !is_repetition;
        if (suits) {
            plan = measure(chart, DETAILS[i]);
        }
    }

    int stretch = CLAMPED((width - plan.width) / stages, 0, MOST_STRETCH);
    for (int stage = 0; stage < stages; stage++) {
        plan.branch_widths[stage] += stretch;
        plan.width += stretch;
    }
    plan.left = 1 + LARGER(width - plan.width, 0) / 2;
    return plan;
}

/* The last leaf of a branch is beside the first of the next, so both branches are then in sight. */
static int leaf_in_focus(const chart_type *chart) {
    const tree_diagram_type *diagram = chart->data;
    if (!diagram->covers.are_followed) {
        return (int)chart->selection;
    }
    if (diagram->covers.uncovered == 0) {
        return 0;
    }
    return (int)diagram->pieces.items[covers_focus(diagram->covers)].last_leaf;
}

void tree_plan_down(tree_plan_type *plan, int lines, bool is_in_cells) {
    int leaves = (int)plan->tree->leaf_count;
    plan->is_in_cells = is_in_cells;
    int shown = CLAMPED(lines - 1, 1, leaves);
    plan->first = CLAMPED(leaf_in_focus(plan->chart) - shown / 2, 0, leaves - shown);
    plan->end = plan->first + shown;
    plan->pitch = CLAMPED((lines - HEADING_LINES) / LARGER(leaves - 1, 1), 1, WIDEST_PITCH);
    /* Only an even pitch has a row half way between two leaves. */
    if (is_in_cells && plan->pitch == 3) {
        plan->pitch = 2;
    }
    plan->top = 1 + (lines - HEADING_LINES - (shown - 1) * plan->pitch + 1) / 2;
}

int tree_plan_columns_needed(const chart_type *chart) {
    const tree_diagram_type *diagram = chart->data;
    tree_detail_type detail = {WHOLE_WORD, .has_products = true,
                               .results = diagram->needs_results ? RESULTS_FULL : RESULTS_NONE};
    return measure(chart, detail).width + 1;
}
