/* Match in brief: the lowest, highest and average of each kind, and how the repeats are spread. */
#include "boxcars/charts/histogram.h"
#include "boxcars/experiments/match/match.h"

static rows_type summary_rows(const run_type *run, const viewing_type *viewing) {
    (void)run;
    (void)viewing;
    return (rows_type){.count = SAME_KINDS, .opening = SAME_TOTAL};
}

static void add_chart(report_type *report, const spread_type *spreads, same_kind kind) {
    histogram_type *histogram = report_allocate(report, 1, sizeof *histogram);
    *histogram = (histogram_type){.bars = match_spread_bars(report, &spreads[kind]),
                                  .heights = HEIGHTS_COUNTS,
                                  .trials_name = "repeats"};
    chart_type chart = histogram_chart(histogram);
    match_name_chart(report, &chart, kind);
    chart.caption = "Bars show how many repeats had each number of matches.";
    report_chart(report, ITEM_MAIN, chart);
    if (report->selected == kind) {
        report_prefer_last_chart(report);
    }
}

static void light_last_match(const run_type *run, report_type *report) {
    const match_type *match = run->state;
    if (report->viewing.moment != MOMENT_COUNTED || run->rolls == 0) {
        return;
    }
    same_kind kind = match_closest(&match->george, &match->sally);
    if (kind != SAME_KINDS) {
        report_light_row(report, kind);
    }
}

static void summary_report(const run_type *run, report_type *report) {
    const spread_type spreads[] = {match_spread(run, SAME_TOTAL), match_spread(run, SAME_ROLL),
                                   match_spread(run, SAME_ORDER)};
    same_kind selected = (same_kind)report->selected;
    match_add_summary(run, report, spreads);
    light_last_match(run, report);
    add_chart(report, spreads, SAME_TOTAL);
    add_chart(report, spreads, selected == SAME_ORDER ? SAME_ORDER : SAME_ROLL);
    const char *sentence = match_describe_spread(report, &spreads[selected], selected);
    if (sentence != NULL) {
        report_say_selection(report, "%s", sentence);
    }
    match_say_spreads(report, spreads, ITEM_DETAIL);
}

const view_type view_match_summary = {
    .name = "exactly",
    .title = "Summary",
    .purpose = "It shows the fewest, the most and the average matches in a repeat.",
    .arrangement = ARRANGEMENT_SUMMARY,
    .report = summary_report,
    .rows = summary_rows,
};
