#include "boxcars/views/ways_view.h"

#include "boxcars/charts/ways.h"
#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"
#include "boxcars/views/sentences.h"
#include "boxcars/views/totals_views.h"
#include "boxcars/views/ways_covers.h"
#include "boxcars/views/ways_table.h"

#include <string.h>

bool ways_view_suits(const run_type *run) {
    rolled_die_type pair[2];
    return outcomes_are_pairs(&run->counted.outcomes, pair) &&
           pair[0].term->total_weight <= PAIR_MOST_SIDES &&
           pair[1].term->total_weight <= PAIR_MOST_SIDES;
}

static const char *lack_of_pair(const run_type *run) {
    if (ways_view_suits(run)) {
        return NULL;
    }
    return "two dice of up to 100 sides, or two other things such as a coin and a die";
}

static bool is_written_out(const expression_type *expression, size_t index) {
    const node_type *node = &expression->nodes[index];
    bool is_written =
        node->kind == NODE_NUMBER || node->kind == NODE_GROUP || node->kind == NODE_OPERATION;
    for (size_t i = 0; i < node->operand_count; i++) {
        is_written = is_written && is_written_out(expression, node->operands[i]);
    }
    return is_written;
}

/* The number that a test is of: the product, in odd(d6*d6). NO_NODE if there is no one such. */
static size_t subject_of(const expression_type *expression, size_t index) {
    const node_type *node = &expression->nodes[index];
    if (node->kind == NODE_MEASURE && node->measure->kind == MEASURE_AMONG) {
        return subject_of(expression, node->left);
    }
    if (node->shape.kind == RESULT_NUMBER || node->shape.kind == RESULT_FRACTION) {
        bool is_tally = node->kind == NODE_MEASURE && node->measure->kind != MEASURE_TOTAL &&
                        !measure_picks_member(node->measure->kind);
        return is_tally ? NO_NODE : index;
    }
    if (node->shape.kind != RESULT_TEST ||
        (node->kind != NODE_OPERATION && node->kind != NODE_MEASURE)) {
        return NO_NODE;
    }
    if (is_written_out(expression, node->left)) {
        return subject_of(expression, node->right);
    }
    bool is_alone = node->kind == NODE_OPERATION &&
                    (node->operand_count == 1 || is_written_out(expression, node->right));
    return is_alone ? subject_of(expression, node->left) : NO_NODE;
}

/* For each way: what a test is of, or what a thrown-away go would have come to. The list may be
 * NULL, and so may any of its texts. */
static const char **find_values(report_type *report, const counted_rolls_type *counted) {
    const expression_type *expression = &counted->expression;
    const rule_type *last = &expression->rules[expression->rule_count - 1];
    for (const rule_type *rule = expression->rules; rule < last; rule++) {
        if (rule->kind != RULE_LET &&
            (rule->kind != RULE_GIVEN || expression_rolls(expression, rule->test))) {
            return NULL;
        }
    }
    if (last->kind != RULE_RESULT || last->test != NO_NODE) {
        return NULL;
    }
    size_t node = expression->result.kind == RESULT_NUMBER ? last->value
                                                           : subject_of(expression, last->value);
    if (node == NO_NODE) {
        return NULL;
    }
    int64_t *values = report_allocate(report, counted->outcomes.count, sizeof *values);
    const char **texts =
        (const char **)report_allocate(report, counted->outcomes.count, sizeof *texts);
    outcomes_evaluate(&counted->outcomes, expression, node, values);
    for (size_t i = 0; i < counted->outcomes.count; i++) {
        if (values[i] != INT64_MIN) {
            phrase_type text = expression->nodes[node].shape.kind == RESULT_FRACTION
                                   ? fraction_text(fraction_unpack(values[i]))
                                   : number_plain(values[i]);
            texts[i] = report_text(report, "%s", text.text);
        }
    }
    return texts;
}

/* A number, or the first letter of a word. */
static phrase_type initial_of(rolled_die_type die) {
    phrase_type face = term_face_text(die.term, die.face);
    const char *end = face.text;
    text_next(&end);
    return term_has_words(die.term) ? text_phrase("%.*s", (int)(end - face.text), face.text) : face;
}

/* False if two of its words start alike, as blue and black do. */
static bool has_own_initials(const term_type *term) {
    for (size_t i = 0; i < term->face_count && term_has_words(term); i++) {
        phrase_type own = initial_of((rolled_die_type){.term = term, .face = term->faces[i].value});
        for (size_t j = 0; j < i; j++) {
            phrase_type other =
                initial_of((rolled_die_type){.term = term, .face = term->faces[j].value});
            if (strcmp(own.text, other.text) == 0) {
                return false;
            }
        }
    }
    return true;
}

/* True for the like of d6 > d6, where the total has no part in the answer. */
static bool is_contest(const expression_type *expression) {
    size_t value = expression->rules[expression->rule_count - 1].value;
    const node_type *node = value != NO_NODE ? &expression->nodes[value] : NULL;
    return node != NULL && node->kind == NODE_OPERATION &&
           node->operation->syntax == SYNTAX_COMPARISON &&
           !is_written_out(expression, node->left) && !is_written_out(expression, node->right);
}

/* The total of a pair, or else its two faces: "h4" for heads and a 4, or "2,1". */
static const char *describe_pair(report_type *report, const rolled_die_type pair[2],
                                 bool has_total) {
    int64_t total = 0;
    bool has_words = term_has_words(pair[0].term) || term_has_words(pair[1].term);
    bool has_decimals = pair[0].term->scale > 1 || pair[1].term->scale > 1;
    if (has_words || has_decimals || !has_total ||
        __builtin_add_overflow(pair[0].face, pair[1].face, &total)) {
        return report_text(report, "%s%s%s", initial_of(pair[0]).text, has_words ? "" : ",",
                           initial_of(pair[1]).text);
    }
    return report_text(report, "%s", number_plain(total).text);
}

/* The cells of a row that can happen. One counter cannot come out twice. */
static size_t cells_in_row(const rolled_die_type pair[2]) {
    return pair[1].term->total_weight - (pair[1].kept_out > 0 ? 1 : 0);
}

static size_t count_ways(const rolled_die_type pair[2]) {
    return pair[0].term->total_weight * cells_in_row(pair);
}

static void fill_cells(report_type *report, ways_type *ways, const counted_rolls_type *counted,
                       rolled_die_type pair[2]) {
    const distribution_type *distribution = &counted->distribution;
    size_t count = face_grid_cell_count(&ways->grid);
    bool is_test = distribution->labels.kind == RESULT_TEST;
    bool has_texts = count <= FACE_GRID_MOST_WRITTEN && (is_test || counted->expression.has_given);
    bool has_total = !is_contest(&counted->expression);
    bool is_mixture =
        distribution->labels.kind == RESULT_WORD && counted->expression.result.size == 2;
    bool shows_faces = (is_test || is_mixture) && count <= FACE_GRID_MOST_WRITTEN &&
                       has_own_initials(pair[0].term) && has_own_initials(pair[1].term);
    const char **values = has_texts ? find_values(report, counted) : NULL;
    ways->cells = report_allocate(report, count, sizeof *ways->cells);
    size_t pieces = 0;
    for (size_t i = 0; i < count; i++) {
        way_cell_type *cell = &ways->cells[i];
        size_t down = i / ways->grid.across.count;
        size_t across = i % ways->grid.across.count;
        if (pair[1].kept_out > 0 && down == across) {
            cell->kind = WAY_IMPOSSIBLE;
            continue;
        }
        cell->piece = pieces++;
        pair[0].face = ways->grid.down.faces[down];
        pair[1].face = ways->grid.across.faces[across];
        const way_type *way = outcomes_find(&counted->outcomes, pair, 2);
        cell->kind = way->row < distribution->length ? WAY_KEPT : WAY_THROWN_AWAY;
        cell->total = cell->kind == WAY_KEPT ? distribution->totals[way->row] : 0;
        cell->text = values != NULL ? values[way - counted->outcomes.ways] : NULL;
        if (cell->text == NULL && shows_faces) {
            cell->text = describe_pair(report, pair, has_total);
        }
    }
}

static void light_last(ways_type *ways, const one_roll_type *last) {
    if (last->count != 2) {
        return;
    }
    uint32_t down = 0;
    uint32_t across = 0;
    term_find_face(ways->grid.down.term, last->dice[0].face, &down);
    term_find_face(ways->grid.across.term, last->dice[1].face, &across);
    if (last->dice[1].kept_out > 0 && across == down) {
        across++; /* two counters alike have come out, so the second is the next of its kind */
    }
    ways->has_last = true;
    ways->last = down * ways->grid.across.count + across;
}

static const char *legend_of(report_type *report, const rolled_die_type pair[2]) {
    const char *down = term_noun(pair[0].term, false);
    const char *across = term_noun(pair[1].term, false);
    if (pair[0].term->thing == pair[1].term->thing) {
        return report_text(report, "first %s down, second %s across", down, across);
    }
    return report_text(report, "%s down, %s across", down, across);
}

static const char *caption_of(report_type *report, const counted_rolls_type *counted,
                              const rolled_die_type pair[2], covers_type covers) {
    const labels_type *labels = &counted->distribution.labels;
    bool is_blank = report_is_blank(report) && covers.uncovered == 0;
    if (is_blank && labels->kind == RESULT_TEST) {
        return "Fill in each empty cell, and ring those that count.";
    }
    if (is_blank) {
        return report_text(report, "Write in each empty cell the %s that it makes.",
                           labels_noun(labels));
    }
    if (covers_remain(covers)) {
        return "Each cell is one way that it can go. Those with a question mark are still covered.";
    }
    phrase_type gaps = text_phrase(" The gaps are there since no %s comes out twice.",
                                   term_noun(pair[1].term, false));
    return report_text(
        report, "Every cell is equally likely; the marked ones make %s.%s%s",
        labels_quoted(labels, counted->distribution.totals[report->selected]).text,
        pair[1].kept_out > 0 ? gaps.text : "",
        counted->expression.has_given ? " The faded ones are thrown away by \"given\"." : "");
}

static ways_type *make_ways(report_type *report, const counted_rolls_type *counted,
                            rolled_die_type pair[2]) {
    ways_type *ways = report_allocate(report, 1, sizeof *ways);
    ways->grid.down = face_grid_edge(pair[0].term, STYLE_SET_A, &report->memory);
    ways->grid.across = face_grid_edge(pair[1].term, STYLE_SET_B, &report->memory);
    ways->grid.legend = legend_of(report, pair);
    ways->grid.covers = covers_make(report, count_ways(pair));
    ways->labels = &counted->distribution.labels;
    fill_cells(report, ways, counted, pair);
    if (report->viewing.moment == MOMENT_COUNTED && counted->goes > 0) {
        light_last(ways, &counted->last);
    }
    return ways;
}

static void ways_report(const run_type *run, report_type *report) {
    const counted_rolls_type *counted = &run->counted;
    table_type *table = totals_table_add(report, counted, totals_table_usual_headings(run));
    ways_table_count_cells(report, table, counted);
    sentences_selection(report, counted);
    rolled_die_type pair[2];
    outcomes_are_pairs(&counted->outcomes, pair);
    const ways_type *ways = make_ways(report, counted, pair);
    covers_type covers = ways->grid.covers;
    chart_type chart = ways_chart(ways);
    /* How many there are is for the class to find. */
    chart.title = covers_remain(covers)
                      ? "All the ways"
                      : report_text(report, "All %s", number_of(covers.count, "way").text);
    chart.caption = caption_of(report, counted, pair, covers);
    chart.has_selection = true;
    chart.selection = counted->distribution.totals[report->selected];
    report_chart(report, ITEM_MAIN, chart);
    if (report->viewing.hides_odds) {
        ways_covers_report(report, ways, counted->expression.result.kind == RESULT_PAIR);
    }
}

static pieces_type ways_pieces(const run_type *run, const viewing_type *viewing) {
    rolled_die_type pair[2];
    outcomes_are_pairs(&run->counted.outcomes, pair);
    size_t row = cells_in_row(pair);
    return (pieces_type){count_ways(pair), .row_end = (viewing->uncovered / row + 1) * row};
}

const view_type view_ways = {
    .name = "ways",
    .title = "All the ways",
    .purpose = "It has a square for each way that things can turn out.",
    .arrangement = ARRANGEMENT_COLUMN,
    .report = ways_report,
    .rows = totals_views_rows,
    .pieces = ways_pieces,
    .lack = lack_of_pair,
    .needs_history = true,
};
