/* The gaps view: how far each count is from what the odds expect. */
#include "boxcars/charts/gaps.h"
#include "boxcars/charts/hidden.h"
#include "boxcars/support/number.h"
#include "boxcars/views/sentences.h"
#include "boxcars/views/totals_chart.h"
#include "boxcars/views/totals_views.h"

#include <math.h>

enum { FEW_BARS = 18 };

static value_type gap_cell(void *source, size_t row) {
    const totals_type *totals = source;
    return totals_table_gap(totals->counted, row);
}

static value_type points_cell(void *source, size_t row) {
    const totals_type *totals = source;
    return totals_table_gap_in_points(totals->counted, row);
}

/* A gap seldom passes twice the square root of the rolls. */
static value_type widest_gap(uint64_t rolls) {
    return value_decimal(-fmax(2 * sqrt((double)rolls), 10), totals_table_count_decimals(rolls));
}

/* The likeliest result seldom passes what is expected of it by more than the widest gap. */
static value_type largest_count(const distribution_type *distribution, uint64_t rolls) {
    double expected = distribution->chances[distribution->likeliest] * (double)rolls;
    return value_count(SMALLER((uint64_t)(expected - widest_gap(rolls).decimal), rolls));
}

static void add_counts(table_type *table, totals_type *totals, uint64_t most, bool has_count) {
    const distribution_type *distribution = &totals->counted->distribution;
    uint64_t in_tenths = SMALLER(most, TOTALS_TABLE_MOST_ROLLS_IN_TENTHS);
    if (!has_count) {
        table_add(table, "Count", NULL, ITEM_MAIN, totals_table_count_cell, totals);
        table_reserve(table, largest_count(distribution, most));
    }
    table_add(table, "Expected", NULL, ITEM_ODDS, totals_table_expected, totals);
    table_reserve(table, largest_count(distribution, most));
    table_add(table, "Gap", NULL, ITEM_ODDS, gap_cell, totals);
    table_reserve(table, widest_gap(most));
    /* A gap may be wider on the way, while it still has a decimal. */
    table_reserve(table, widest_gap(in_tenths));
}

/* A page and a large screen also have the two shares that Points is the gap between. */
static void add_shares(table_type *table, totals_type *totals, uint64_t most) {
    static const int media[] = {ITEM_DETAIL, ITEM_EXTRA};
    for (size_t i = 0; i < LENGTH_OF(media); i++) {
        table_add(table, "Actual", NULL, media[i], totals_table_actual, totals);
        table_reserve_share(table, most);
        table_add(table, "Odds", NULL, media[i] | ITEM_ODDS, totals_table_odds, totals);
        table_reserve_odds(table);
    }
    /* Beside many bars, a screen has better uses for the width of this column. */
    int flags = table->row_count > FEW_BARS ? ITEM_ODDS | ITEM_DETAIL : ITEM_ODDS;
    table_add(table, "Points", NULL, flags, points_cell, totals);
}

static void add_table(const run_type *run, report_type *report) {
    const counted_rolls_type *counted = &run->counted;
    totals_headings_type headings = totals_table_usual_headings(run);
    if (report->stage.is_odds_only) {
        totals_table_add(report, counted, headings);
        return;
    }
    headings = (totals_headings_type){.count = headings.count, .has_own_counts = true};
    uint64_t most = LARGER(report->stage.planned_trials, counted->tally.rolls);
    totals_type *totals = totals_table_source(&report->memory, report->viewing.view, counted, NULL);
    table_type *table = totals_table_begin(report, totals, headings);
    add_counts(table, totals, most, headings.count != NULL);
    add_shares(table, totals, most);
    totals_table_finish(report, table, totals, headings);
}

static chart_type make_chart(report_type *report, const counted_rolls_type *counted) {
    chart_type chart = gaps_chart(&totals_chart_histogram(report, counted, NULL)->bars);
    chart.title = "Actual minus expected";
    chart.brief_title = "Gaps";
    chart.caption = "Each wide bar is how many more or fewer times it came up than expected. About "
                    "one in twenty should go past its narrow twin. In the table, that is the Gap, "
                    "and Points is the same gap in percentage points.";
    chart.has_selection = true;
    chart.selection = counted->distribution.totals[report->selected];
    return chart;
}

/* The numbers are the table's, less any decimal that is 0. */
static phrase_type describe_gap(uint64_t count, value_type gap) {
    double parts = pow(10, gap.decimals);
    double shown = round(gap.decimal * parts) / parts;
    if (shown == 0) {
        return text_phrase("as expected");
    }
    int decimals = shown == round(shown) ? 0 : gap.decimals;
    return text_phrase("%s %s than the %s expected", number_decimal(fabs(shown), decimals).text,
                       shown < 0 ? "fewer" : "more",
                       number_decimal((double)count - shown, decimals).text);
}

static void say_gap(report_type *report, const counted_rolls_type *counted) {
    const distribution_type *distribution = &counted->distribution;
    size_t row = report->selected;
    uint64_t count = tally_count(&counted->tally, row);
    report_say_selection(report, "%s came up %s: %s.",
                         labels_quoted(&distribution->labels, distribution->totals[row]).text,
                         number_of(count, "time").text,
                         describe_gap(count, totals_table_gap(counted, row)).text);
}

static void gaps_report(const run_type *run, report_type *report) {
    const counted_rolls_type *counted = &run->counted;
    bool hides_odds = report->viewing.hides_odds;
    add_table(run, report);
    report_chart(report, ITEM_MAIN,
                 hides_odds ? hidden_chart("Gaps") : make_chart(report, counted));
    if (hides_odds || counted->tally.rolls == 0) {
        sentences_selection(report, counted);
    } else {
        say_gap(report, counted);
    }
}

static const char *lack_of_odds(const run_type *run) {
    return run_has_odds(run) ? NULL : "odds, and no dice were named";
}

const view_type view_gaps = {
    .name = "gaps",
    .title = "Gaps",
    .purpose = "It shows how far each count is above or below what the odds expect.",
    .arrangement = ARRANGEMENT_COLUMN,
    .report = gaps_report,
    .rows = totals_views_rows,
    .lack = lack_of_odds,
};
