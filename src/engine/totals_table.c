#include "boxcars/engine/totals_table.h"

#include "boxcars/core/notation/describe.h"
#include "boxcars/engine/shown_rolls.h"

enum { MOST_WAYS_BITS = 40 };

totals_type *totals_table_source(arena_type *memory, const view_type *view,
                                 const counted_rolls_type *counted, const int64_t *positions) {
    const distribution_type *distribution = &counted->distribution;
    totals_type *totals = arena_allocate(memory, 1, sizeof *totals);
    *totals = (totals_type){counted, view->accumulate,
                            .positions = positions != NULL ? positions : distribution->totals};
    if (totals->accumulate != ACCUMULATE_NONE) {
        totals->counts_before = arena_allocate(memory, distribution->length + 1, sizeof(uint64_t));
        for (size_t row = 0; row < distribution->length; row++) {
            totals->counts_before[row + 1] =
                totals->counts_before[row] + tally_count(&counted->tally, row);
        }
    }
    return totals;
}

bool totals_table_has_ways(const counted_rolls_type *counted) {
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

uint64_t totals_table_count(const totals_type *totals, size_t row) {
    const counted_rolls_type *counted = totals->counted;
    size_t own = 0;
    bool is_possible = distribution_find(&counted->distribution, totals->positions[row], &own);
    switch (totals->accumulate) {
    case ACCUMULATE_AT_LEAST:
        return counted->tally.rolls - totals->counts_before[own];
    case ACCUMULATE_AT_MOST:
        return totals->counts_before[own + is_possible];
    default:
        return is_possible ? tally_count(&counted->tally, own) : 0;
    }
}

static value_type total_cell(void *source, size_t row) {
    return value_total(((totals_type *)source)->positions[row]);
}

value_type totals_table_odds(void *source, size_t row) {
    totals_type *totals = source;
    return value_chance(
        chance_of(totals_table_ways(totals, row), totals->counted->distribution.all));
}

value_type totals_table_actual(void *source, size_t row) {
    const totals_type *totals = source;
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

value_type totals_table_fraction(void *source, size_t row) {
    totals_type *totals = source;
    return value_fraction(totals_table_ways(totals, row), totals->counted->distribution.all);
}

table_type *totals_table_start(report_type *report, totals_type *totals, size_t rows,
                               const char *heading) {
    static const char *const usual[] = {"Total", "At least", "At most"};
    table_type *table = report_table(report, rows);
    table->positions = totals->positions;
    table_add(table, heading != NULL ? heading : usual[totals->accumulate], "total", ITEM_MAIN,
              total_cell, totals);
    return table;
}

void totals_table_choose_decimals(table_type *table, const counted_rolls_type *counted) {
    const distribution_type *distribution = &counted->distribution;
    for (size_t row = 0; row < distribution->length && table->percent_decimals == 2; row++) {
        if (distribution->chances[row] < 0.0000999) {
            table->percent_decimals = 4;
        }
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
    return table;
}

void totals_table_counts_json(document_type *document, json_t *object,
                              const counted_rolls_type *counted) {
    totals_type *totals =
        totals_table_source(&document->memory, document->viewing.view, counted, NULL);
    document_count(object, "rolls", counted->tally.rolls);
    table_type *table = document_table(document, object, "totals", counted->distribution.length);
    table_add(table, NULL, "total", ITEM_MAIN, total_cell, totals);
    table_add(table, NULL, "probability", ITEM_ODDS, totals_table_odds, totals);
    table_add(table, NULL, "count", ITEM_MAIN, count_cell, totals);
    if (document->viewing.shows_fractions) {
        table_add(table, NULL, "fraction", ITEM_ODDS, totals_table_fraction, totals);
    }
    document_put(object, "average",
                 counted->tally.rolls == 0
                     ? json_null()
                     : json_real(statistics_average(&counted->distribution, &counted->tally)));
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

void totals_table_odds_json(document_type *document, json_t *object,
                            const counted_rolls_type *counted) {
    const distribution_type *distribution = &counted->distribution;
    document_text(object, "reading", counted->words);
    document_fraction(object, "mean", distribution->mean_ways, distribution->all);
    document_put(object, "standard_deviation", json_real(distribution->standard_deviation));
    if (expression_explodes(&counted->expression)) {
        document_count(object, "depth", (uint64_t)counted->expression.terms[0].depth);
        document_put(object, "cap_probability",
                     json_real(chance_as_double(distribution->cap_chance)));
    }
    char *hint = describe_hint(&counted->expression);
    if (hint != NULL) {
        document_text(object, "hint", arena_keep(&document->memory, hint));
    }
    totals_table_json(document, object, counted);
    totals_table_fit_json(object, statistics_fit(distribution, &counted->tally));
}
