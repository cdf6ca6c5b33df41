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

static void add_table(const run_type *run, report_type *report) {
    const counted_rolls_type *counted = &run->counted;
    totals_headings_type headings = totals_table_usual_headings(run);
    totals_type *totals = totals_table_source(&report->memory, report->viewing.view, counted, NULL);
    table_type *table = totals_table_begin(report, totals, headings);
    if (!report->stage.is_odds_only) {
        uint64_t most = LARGER(report->stage.planned_trials, counted->tally.rolls);
        table_add(table, "Gap", NULL, ITEM_ODDS, gap_cell, totals);
        table_reserve(table, widest_gap(most));
        /* A gap may be wider on the way, while it still has a decimal. */
        table_reserve(table, widest_gap(SMALLER(most, TOTALS_TABLE_MOST_ROLLS_IN_TENTHS)));
        /* Beside many bars, a screen has better uses for the width of this column. */
        int flags = table->row_count > FEW_BARS ? ITEM_ODDS | ITEM_DETAIL : ITEM_ODDS;
        table_add(table, "Points", NULL, flags, points_cell, totals);
    }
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

/* The gap is taken from the expected count as it is shown, so that the two add up. */
static phrase_type describe_gap(uint64_t count, double expected) {
    double tenths = round(10 * expected);
    double gap = 10 * (double)count - tenths;
    if (gap == 0) {
        return text_phrase("as expected");
    }
    int decimals = fmod(tenths, 10) == 0 ? 0 : 1;
    return text_phrase("%s %s than the %s expected", number_decimal(fabs(gap) / 10, decimals).text,
                       gap < 0 ? "fewer" : "more", number_decimal(tenths / 10, decimals).text);
}

static void say_gap(report_type *report, const counted_rolls_type *counted) {
    const distribution_type *distribution = &counted->distribution;
    size_t row = report->selected;
    uint64_t count = tally_count(&counted->tally, row);
    double expected =
        chance_as_double(distribution_chance(distribution, row)) * (double)counted->tally.rolls;
    report_say_selection(report, "%s came up %s: %s.",
                         labels_quoted(&distribution->labels, distribution->totals[row]).text,
                         number_of(count, "time").text, describe_gap(count, expected).text);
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
    .title = "Gaps from the odds",
    .purpose = "It shows how far each count is above or below what the odds expect.",
    .arrangement = ARRANGEMENT_COLUMN,
    .report = gaps_report,
    .rows = totals_views_rows,
    .lack = lack_of_odds,
};
