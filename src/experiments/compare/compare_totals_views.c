/* Every total of every set, side by side: exactly, at least or at most. */
#include "boxcars/experiments/compare/compare.h"
#include "boxcars/support/number.h"
#include "boxcars/views/sentences.h"
#include "boxcars/views/totals_chart.h"
#include "boxcars/views/totals_views.h"

static const labels_type *labels_of(const compare_type *compare) {
    return &compare_labelled_set(compare)->distribution.labels;
}

static const char *lack_of_order(const run_type *run) {
    return totals_views_lack_of_order(labels_of(run->state));
}

/* The middle average is the likeliest, so hidden odds do not open on it. */
static rows_type totals_rows(const run_type *run, const viewing_type *viewing) {
    const compare_type *compare = run->state;
    size_t count = compare->total_count;
    if (compare->are_averages && !viewing->hides_odds) {
        return (rows_type){.count = count, .opening = count / 2};
    }
    return (rows_type){.count = count, .opening = labels_asked_row(labels_of(compare), count)};
}

/* The cells of one set, in a table that has the totals of them all. */
static totals_type *source_of(report_type *report, const compare_type *compare,
                              const counted_rolls_type *set) {
    return totals_table_source(&report->memory, report->viewing.view, set, compare->totals);
}

static void add_set_column(report_type *report, table_type *table, const compare_type *compare,
                           size_t set, const char *name, int flags, value_function *cell,
                           totals_type *totals) {
    table_add(table, report_text(report, "%s %s", compare->tags[set], name),
              report_text(report, "%c_%s", 'a' + (int)set, name), flags, cell, totals);
}

/* The denominator that every set has, or 0. */
static uint64_t shared_ways(const compare_type *compare) {
    uint64_t ways = totals_table_all_ways(&compare->sets[0]);
    for (size_t i = 1; i < compare->count; i++) {
        if (totals_table_all_ways(&compare->sets[i]) != ways) {
            return 0;
        }
    }
    return ways;
}

static void add_table(const run_type *run, report_type *report) {
    const compare_type *compare = run->state;
    /* With no rolls, neither medium shows the shares, but programs still get their columns. */
    int actual_flags = run->trials.goal > 0 ? ITEM_FOLDS : ITEM_DETAIL | ITEM_LIVE;
    totals_type *labelled = source_of(report, compare, compare_labelled_set(compare));
    const char *heading =
        labelled->accumulate == ACCUMULATE_NONE ? compare_result_name(compare).heading : NULL;
    table_type *table = totals_table_start(report, labelled, compare->total_count, heading);
    table->ways = shared_ways(compare);
    for (size_t i = 0; i < compare->count; i++) {
        totals_type *totals = source_of(report, compare, &compare->sets[i]);
        totals_table_choose_decimals(table, &compare->sets[i]);
        totals_table_start_set(table, i, compare->count);
        add_set_column(report, table, compare, i, "odds", ITEM_ODDS, totals_table_odds, totals);
        add_set_column(report, table, compare, i, "actual", actual_flags, totals_table_actual,
                       totals);
        table_reserve_share(table, report->stage.planned_trials);
        if (report->viewing.shows_fractions) {
            add_set_column(report, table, compare, i, "fraction", ITEM_ODDS, totals_table_fraction,
                           totals);
        }
    }
    totals_table_add_labels(table, labelled);
}

static void say_selection(const compare_type *compare, report_type *report) {
    size_t row = report->selected;
    text_type counts = {0};
    for (size_t i = 0; i < compare->count; i++) {
        uint64_t count = totals_table_count(source_of(report, compare, &compare->sets[i]), row);
        phrase_type times = i == 0 ? number_of(count, "time") : number_grouped(count);
        text_add_separator(&counts, i, compare->count, "and");
        text_add(&counts, "%s for %s", times.text, compare->tags[i]);
    }
    report_say_selection(report, "%s came up %s.",
                         sentences_total(report, labels_of(compare), compare->totals[row]).text,
                         report_take(report, &counts));
}

/* It stands in for the table, where that has made way for the chart. */
static void say_selected_odds(const compare_type *compare, report_type *report) {
    size_t row = report->selected;
    text_type chances = {0};
    for (size_t i = 0; i < compare->count; i++) {
        value_type odds = totals_table_odds(source_of(report, compare, &compare->sets[i]), row);
        text_add_separator(&chances, i, compare->count, "and");
        text_add(&chances, "%s for %s", report_chance(report, odds).text, compare->tags[i]);
    }
    report_say_selection(report, "%s has a chance of %s.",
                         sentences_total(report, labels_of(compare), compare->totals[row]).text,
                         report_take(report, &chances));
}

static void totals_report(const run_type *run, report_type *report) {
    const compare_type *compare = run->state;
    bool has_many = compare->count > COMPARE_FEW_SETS;
    add_table(run, report);
    chart_type chart = totals_chart(report, compare_histogram(compare, report));
    /* One average among so many says little, until the reader asks about it. */
    chart.has_selection = !compare->are_averages || report->viewing.selected != NO_ROW;
    chart.selection = compare->totals[report->selected];
    report_chart(report, ITEM_MAIN, chart);
    if (chart.has_selection && run->rolls > 0) {
        say_selection(compare, report);
    }
    if (chart.has_selection && has_many && run->trials.goal == 0 && !report->viewing.hides_odds) {
        say_selected_odds(compare, report);
    }
    if (compare->are_averages || has_many) {
        report_arrange(report, ARRANGEMENT_CHART_ALONE);
    }
}

const view_type view_compare_exactly = {
    .name = "exactly",
    .title = "Each result",
    .purpose = "It shows how often each set of dice gives each result.",
    .arrangement = ARRANGEMENT_COLUMN,
    .report = totals_report,
    .rows = totals_rows,
};

const view_type view_compare_at_least = {
    .name = "at-least",
    .title = "This or more",
    .purpose = "It shows how often each set gives a result or a higher one.",
    .arrangement = ARRANGEMENT_COLUMN,
    .report = totals_report,
    .rows = totals_rows,
    .lack = lack_of_order,
    .accumulate = ACCUMULATE_AT_LEAST,
};

const view_type view_compare_at_most = {
    .name = "at-most",
    .title = "This or less",
    .purpose = "It shows how often each set gives a result or a lower one.",
    .arrangement = ARRANGEMENT_COLUMN,
    .report = totals_report,
    .rows = totals_rows,
    .lack = lack_of_order,
    .accumulate = ACCUMULATE_AT_MOST,
};
