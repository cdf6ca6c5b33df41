#include "boxcars/views/totals_table.h"

#include "boxcars/core/notation/describe.h"
#include "boxcars/engine/watching/shown_rolls.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

enum { MOST_WAYS_BITS = 40, WIDEST_ON_SCREEN = 16 };

totals_type *totals_table_source(arena_type *memory, const view_type *view,
                                 const counted_rolls_type *counted, const int64_t *positions) {
    const distribution_type *distribution = &counted->distribution;
    totals_type *totals = arena_allocate(memory, 1, sizeof *totals);
    *totals = (totals_type){counted, view->accumulate,
                            .positions = positions != NULL ? positions : distribution->totals};
    return totals;
}

bool totals_table_has_ways(const counted_rolls_type *counted) {
    for (size_t i = 0; i < counted->expression.term_count; i++) {
        if (counted->expression.terms[i].has_shares) {
            return false;
        }
    }
    return mpz_sizeinbase(counted->distribution.all, 2) <= MOST_WAYS_BITS &&
           expression_fixed_dice(&counted->expression) >= 0;
}

mpz_srcptr totals_table_ways(const totals_type *totals, size_t row) {
    const distribution_type *distribution = &totals->counted->distribution;
    size_t own = 0;
    bool is_possible = distribution_find(distribution, totals->positions[row], &own);
    switch (totals->accumulate) {
    case ACCUMULATE_AT_LEAST:
        return distribution_ways_from(distribution, own);
    case ACCUMULATE_AT_MOST:
        return distribution_ways_before(distribution, own + is_possible);
    default:
        return is_possible ? distribution->weights.ways[own]
                           : distribution_ways_before(distribution, 0);
    }
}

static uint64_t count_before(totals_type *totals, size_t row) {
    const tally_type *tally = &totals->counted->tally;
    size_t cursor = totals->cursor;
    uint64_t count = totals->count_before;
    while (cursor < row) {
        count += tally_count(tally, cursor++);
    }
    while (cursor > row) {
        count -= tally_count(tally, --cursor);
    }
    totals->cursor = cursor;
    return totals->count_before = count;
}

uint64_t totals_table_count(totals_type *totals, size_t row) {
    const counted_rolls_type *counted = totals->counted;
    size_t own = 0;
    bool is_possible = distribution_find(&counted->distribution, totals->positions[row], &own);
    switch (totals->accumulate) {
    case ACCUMULATE_AT_LEAST:
        return counted->tally.rolls - count_before(totals, own);
    case ACCUMULATE_AT_MOST:
        return count_before(totals, own + is_possible);
    default:
        return is_possible ? tally_count(&counted->tally, own) : 0;
    }
}

value_type totals_table_total(const labels_type *labels, int64_t total) {
    if (labels->kind == RESULT_AVERAGE) {
        return value_decimal((double)total / (double)labels->scale, labels_decimals(labels));
    }
    return value_total(labels->kind == RESULT_WORD ? total - LABELS_FIRST_WORD + 1 : total);
}

static value_type total_cell(void *source, size_t row) {
    const totals_type *totals = source;
    return totals_table_total(&totals->counted->distribution.labels, totals->positions[row]);
}

static value_type word_cell(void *source, size_t row) {
    const totals_type *totals = source;
    const labels_type *labels = &totals->counted->distribution.labels;
    int64_t total = totals->positions[row];
    return value_text(labels->kind == RESULT_WORD ? labels->words.items[total - LABELS_FIRST_WORD]
                                                  : (total != 0 ? "Yes" : "No"));
}

static value_type brief_word_cell(void *source, size_t row) {
    totals_type *totals = source;
    totals->label = labels_within(&totals->counted->distribution.labels, totals->positions[row],
                                  WIDEST_ON_SCREEN);
    return value_text(totals->label.text);
}

static value_type label_cell(void *source, size_t row) {
    totals_type *totals = source;
    const labels_type *labels = &totals->counted->distribution.labels;
    int64_t total = totals->positions[row];
    if (labels->kind != RESULT_AVERAGE) {
        return labels->kind == RESULT_WORD ? word_cell(source, row)
                                           : value_text(total != 0 ? "yes" : "no");
    }
    int64_t common = (int64_t)totals_common_stride((uint64_t)llabs(total), (uint64_t)labels->scale);
    totals->label = text_phrase("%" PRId64 "/%" PRId64, total / common, labels->scale / common);
    return value_text(totals->label.text);
}

value_type totals_table_odds(void *source, size_t row) {
    totals_type *totals = source;
    return value_chance(
        chance_of(totals_table_ways(totals, row), totals->counted->distribution.all));
}

value_type totals_table_actual(void *source, size_t row) {
    totals_type *totals = source;
    return value_share(totals_table_count(totals, row), totals->counted->tally.rolls);
}

static value_type count_cell(void *source, size_t row) {
    return value_count(totals_table_count(source, row));
}

static value_type ways_cell(void *source, size_t row) {
    return value_count((uint64_t)mpz_get_d(totals_table_ways(source, row)));
}

static value_type expected_cell(void *source, size_t row) {
    const totals_type *totals = source;
    return value_decimal(chance_as_double(totals_table_odds(source, row).chance) *
                             (double)totals->counted->tally.rolls,
                         totals->counted->tally.rolls < 10000);
}

value_type totals_table_gap(const counted_rolls_type *counted, size_t row, bool in_points) {
    double rolls = (double)counted->tally.rolls;
    double gap =
        (double)tally_count(&counted->tally, row) - counted->distribution.chances[row] * rolls;
    value_type value = in_points ? value_decimal(100 * gap / fmax(rolls, 1), rolls < 1e6 ? 2 : 3)
                                 : value_decimal(gap, rolls < 10000);
    value.has_sign = true;
    return value;
}

static value_type gap_cell(void *source, size_t row) {
    return totals_table_gap(((const totals_type *)source)->counted, row, false);
}

static value_type points_cell(void *source, size_t row) {
    return totals_table_gap(((const totals_type *)source)->counted, row, true);
}

value_type totals_table_fraction(void *source, size_t row) {
    totals_type *totals = source;
    return value_fraction(totals_table_ways(totals, row), totals->counted->distribution.all);
}

table_type *totals_table_start(report_type *report, totals_type *totals, size_t rows,
                               const char *heading) {
    const labels_type *labels = &totals->counted->distribution.labels;
    const char *usual[] = {report_text(report, "%s", text_capitalised(labels_noun(labels)).text),
                           "At least", "At most"};
    table_type *table = report_table(report, rows);
    table->positions = totals->positions;
    heading = heading != NULL ? heading : usual[totals->accumulate];
    if (labels->kind == RESULT_WORD || labels->kind == RESULT_TEST) {
        table_add(table, heading, NULL, ITEM_LIVE, brief_word_cell, totals);
        table_add(table, heading, NULL, ITEM_DETAIL, word_cell, totals);
        heading = NULL;
    }
    table_add(table, heading, "total", ITEM_MAIN, total_cell, totals);
    return table;
}

void totals_table_add_labels(table_type *table, totals_type *totals) {
    if (totals->counted->distribution.labels.kind != RESULT_NUMBER) {
        table_add(table, NULL, "label", ITEM_MAIN, label_cell, totals);
    }
}

void totals_table_choose_decimals(table_type *table, const counted_rolls_type *counted) {
    if (counted->distribution.least_chance < 0.0000999) {
        table->percent_decimals = 4;
    }
}

table_type *totals_table_add(report_type *report, const counted_rolls_type *counted,
                             totals_headings_type headings) {
    totals_type *totals = totals_table_source(&report->memory, report->viewing.view, counted, NULL);
    table_type *table =
        totals_table_start(report, totals, counted->distribution.length, headings.total);
    totals_table_choose_decimals(table, counted);
    uint64_t most = LARGER(report->planned_trials, counted->tally.rolls);

    if (totals_table_has_ways(counted)) {
        table_add(table, "Ways", NULL, ITEM_ODDS | ITEM_EXTRA, ways_cell, totals);
    }
    if (headings.count != NULL) {
        table_add(table, headings.count, "count", headings.count_flags, count_cell, totals);
        table_reserve(table, value_count(most));
    }
    table_add(table, headings.odds, "odds", ITEM_ODDS, totals_table_odds, totals);
    table_reserve_odds(table);
    table_add(table, headings.actual, "actual", counted->tally.rolls > 0 ? ITEM_MAIN : ITEM_LIVE,
              totals_table_actual, totals);
    table_reserve_share(table);
    if (report->viewing.view->shows_gaps && !report->is_odds_only) {
        table_add(table, "Gap", NULL, ITEM_ODDS, gap_cell, totals);
        table_reserve(table, value_decimal(-fmax(2 * sqrt((double)most), 10), most < 10000));
        table_add(table, "Points", NULL, ITEM_ODDS, points_cell, totals);
    }
    if (!report->is_odds_only) {
        table_add(table, "Expected", NULL, ITEM_ODDS | ITEM_EXTRA, expected_cell, totals);
        table_reserve(table, value_count(most));
    }
    if (!report->is_odds_only && (headings.count == NULL || headings.count_flags & ITEM_DETAIL)) {
        table_add(table, "Count", NULL, ITEM_EXTRA, count_cell, totals);
        table_reserve(table, value_count(most));
    }
    if (shown_rolls_has_landed(report, counted)) {
        distribution_find(&counted->distribution, counted->recent[0], &report->lit);
    }
    if (report->viewing.shows_fractions) {
        table_add(table, "Fraction", "fraction", ITEM_ODDS, totals_table_fraction, totals);
    }
    if (!expression_is_plain_comparison(&counted->expression)) {
        totals_table_add_labels(table, totals);
    }
    return table;
}

void totals_table_rows_json(document_type *document, json_t *object,
                            const counted_rolls_type *counted, bool has_fractions) {
    totals_type *totals =
        totals_table_source(&document->memory, document->viewing.view, counted, NULL);
    table_type *table = document_table(document, object, "totals", counted->distribution.length);
    table_add(table, NULL, "total", ITEM_MAIN, total_cell, totals);
    table_add(table, NULL, "probability", ITEM_ODDS, totals_table_odds, totals);
    table_add(table, NULL, "count", ITEM_MAIN, count_cell, totals);
    if (has_fractions) {
        table_add(table, NULL, "fraction", ITEM_ODDS, totals_table_fraction, totals);
    }
    totals_table_add_labels(table, totals);
}

void totals_table_counts_json(document_type *document, json_t *object,
                              const counted_rolls_type *counted) {
    bool has_mean = counted->distribution.labels.kind != RESULT_WORD;
    document_count(object, "rolls",
                   counted->tally.rolls + tally_count(&counted->tally, counted->tally.length));
    if (counted->expression.has_given) {
        document_count(object, "kept", counted->tally.rolls);
    }
    totals_table_rows_json(document, object, counted, document->viewing.shows_fractions);
    document_put(
        object, "average",
        counted->tally.rolls == 0 || !has_mean
            ? json_null()
            : json_real(statistics_average(&counted->distribution, &counted->tally).nearest));
}

void totals_table_json(document_type *document, json_t *object, const counted_rolls_type *counted) {
    document_text(object, "dice", counted->expression.text);
    totals_table_counts_json(document, object, counted);
}

void totals_table_fit_json(json_t *object, fit_type fit) {
    document_put(object, "fit",
                 fit.degrees == 0 ? json_null()
                                  : json_pack("{sfsIsf}", "chi_square", fit.chi_square, "df",
                                              (json_int_t)fit.degrees, "p_value", fit.p_value));
}

void totals_table_reading_json(document_type *document, json_t *object,
                               const counted_rolls_type *counted) {
    document_text(object, "reading",
                  arena_keep(&document->memory, describe_dice(&counted->expression)));
    if (counted->expression.title != NULL) {
        document_text(object, "title", counted->expression.title);
    }
}

void totals_table_odds_json(document_type *document, json_t *object,
                            const counted_rolls_type *counted) {
    const distribution_type *distribution = &counted->distribution;
    const expression_type *expression = &counted->expression;
    totals_table_reading_json(document, object, counted);
    if (distribution->labels.kind == RESULT_WORD) {
        document_put(object, "mean", json_null());
        document_put(object, "standard_deviation", json_null());
    } else {
        document_fraction(object, "mean", distribution->mean_ways, distribution->mean_all);
        document_put(object, "standard_deviation", json_real(distribution->standard_deviation));
    }
    if (expression_explodes(expression)) {
        document_count(object, "depth", (uint64_t)expression->terms[0].depth);
        document_put(object, "cap_probability",
                     expression->rolls_each_term_once
                         ? json_real(chance_as_double(distribution->cap_chance))
                         : json_null());
    }
    if (expression->has_given) {
        document_put(object, "kept_probability",
                     json_real(chance_as_double(distribution->kept_chance)));
    }
    if (expression->hint != NULL) {
        document_text(object, "hint", expression->hint);
    }
    totals_table_json(document, object, counted);
    totals_table_fit_json(object, statistics_fit(distribution, &counted->tally));
}
