#include "boxcars/engine/totals_table.h"

accumulate_kind totals_accumulation(view_kind view) {
    if (view == VIEW_AT_LEAST) {
        return ACCUMULATE_AT_LEAST;
    }
    return view == VIEW_AT_MOST ? ACCUMULATE_AT_MOST : ACCUMULATE_NONE;
}

totals_type *totals_make(report_type *report, counted_rolls_type *counted,
                         const int64_t *positions) {
    const distribution_type *distribution = &counted->distribution;
    totals_type *totals = report_allocate(report, 1, sizeof *totals);
    *totals = (totals_type){counted, totals_accumulation(report->viewing.view),
                            positions != NULL ? positions : distribution->totals, NULL};
    if (totals->accumulate != ACCUMULATE_NONE) {
        totals->counts_before = report_allocate(report, distribution->length + 1, sizeof(uint64_t));
        for (size_t row = 0; row < distribution->length; row++) {
            totals->counts_before[row + 1] =
                totals->counts_before[row] + tally_count(&counted->tally, row);
        }
    }
    return totals;
}

mpz_srcptr totals_ways(totals_type *totals, size_t row) {
    const distribution_type *distribution = &totals->counted->distribution;
    running_sum_type *sum = &totals->counted->running_sum;
    size_t own = 0;
    bool is_possible = distribution_find(distribution, totals->positions[row], &own);
    switch (totals->accumulate) {
    case ACCUMULATE_AT_LEAST:
        return running_sum_from(sum, distribution, own);
    case ACCUMULATE_AT_MOST:
        return running_sum_before(sum, distribution, own + is_possible);
    default:
        return is_possible ? distribution->weights.ways[own]
                           : running_sum_before(sum, distribution, 0);
    }
}

uint64_t totals_count(const totals_type *totals, size_t row) {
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

value_type totals_total_cell(void *source, size_t row) {
    return value_total(((totals_type *)source)->positions[row]);
}

value_type totals_odds_cell(void *source, size_t row) {
    totals_type *totals = source;
    return value_chance(chance_of(totals_ways(totals, row), totals->counted->distribution.all));
}

value_type totals_actual_cell(void *source, size_t row) {
    const totals_type *totals = source;
    return value_share(totals_count(totals, row), totals->counted->tally.rolls);
}

value_type totals_count_cell(void *source, size_t row) {
    return value_count(totals_count(source, row));
}

value_type totals_fraction_cell(void *source, size_t row) {
    totals_type *totals = source;
    return value_fraction(totals_ways(totals, row), totals->counted->distribution.all);
}

table_type *totals_start_table(report_type *report, totals_type *totals, size_t rows) {
    static const char *const headings[] = {"Total", "At least", "At most"};
    table_type *table = report_table(report, NULL, rows);
    table->positions = totals->positions;
    table_add(table, (column_type){headings[totals->accumulate], "total", totals_total_cell, totals,
                                   false});
    return table;
}

void totals_choose_decimals(table_type *table, const counted_rolls_type *counted) {
    const distribution_type *distribution = &counted->distribution;
    for (size_t row = 0; row < distribution->length && table->percent_decimals == 2; row++) {
        if (distribution->chances[row] < 0.0000999) {
            table->percent_decimals = 4;
        }
    }
}

void totals_report_table(report_type *report, counted_rolls_type *counted, bool shows_counts) {
    totals_type *totals = totals_make(report, counted, NULL);
    table_type *table = totals_start_table(report, totals, counted->distribution.length);
    totals_choose_decimals(table, counted);
    bool shows_actual = counted->tally.rolls > 0 || report->viewing.is_for_screen;
    if (shows_counts) {
        table_add(table, (column_type){"Count", "count", totals_count_cell, totals, false});
    }
    table_add(table, (column_type){"Odds", "odds", totals_odds_cell, totals, true});
    table_add(table, (column_type){shows_actual ? "Actual" : NULL, "actual", totals_actual_cell,
                                   totals, false});
    if (report->viewing.shows_fractions) {
        table_add(table, (column_type){"Fraction", "fraction", totals_fraction_cell, totals, true});
    }
}

void totals_report_json(report_type *report, counted_rolls_type *counted, json_t *object) {
    totals_type *totals = totals_make(report, counted, NULL);
    json_object_set_new(object, "dice", report_json_text(counted->expression.text));
    json_object_set_new(object, "rolls", report_json_count(counted->tally.rolls));
    table_type *table = report_json_table(report, object, "totals", counted->distribution.length);
    table_add(table, (column_type){NULL, "total", totals_total_cell, totals, false});
    table_add(table, (column_type){NULL, "probability", totals_odds_cell, totals, true});
    table_add(table, (column_type){NULL, "count", totals_count_cell, totals, false});
    if (report->viewing.shows_fractions) {
        table_add(table, (column_type){NULL, "fraction", totals_fraction_cell, totals, true});
    }
}
