/* Match in brief: the lowest, highest and average of each kind, and how the repeats are spread. */
#include "boxcars/charts/histogram.h"
#include "boxcars/experiments/match/match.h"

#include <math.h>

/* So few repeats have no spread to show. */
enum { FEW_REPEATS = 10 };

static rows_type summary_rows(const run_type *run, const viewing_type *viewing) {
    (void)run;
    (void)viewing;
    return (rows_type){.count = SAME_KINDS, .opening = SAME_TOTAL};
}

/* A bar for each repeat, as tall as its count. Every kind of match has the same scale. */
static chart_type chart_of_counts(report_type *report, const spread_type *spreads, same_kind kind) {
    const spread_type *spread = &spreads[kind];
    const spread_type *tallest = &spreads[SAME_TOTAL];
    size_t length = (size_t)report->stage.planned_trials;
    int64_t *positions = report_allocate(report, length, sizeof *positions);
    double *chances = report_allocate(report, length, sizeof *chances);
    double top = report->viewing.hides_odds ? 0 : tallest->expected;
    for (size_t i = 0; i < length; i++) {
        positions[i] = (int64_t)i + 1;
        chances[i] = spread->chance;
        top = fmax(top, (double)counter_value(&tallest->counts[i]));
    }
    series_type series = {.name = "actual",
                          .length = length,
                          .positions = positions,
                          .chances = chances,
                          .counters = spread->counts,
                          .trials = spread->trials};
    histogram_type *histogram = report_allocate(report, 1, sizeof *histogram);
    *histogram = (histogram_type){.bars = {.series = {series},
                                           .series_count = 1,
                                           .rows_are = ROWS_OF_FACES,
                                           .across = "repeat number"},
                                  .heights = HEIGHTS_COUNTS,
                                  .trials_name = "matches",
                                  .planned_count = top,
                                  .needs_axis_title = true};
    chart_type chart = histogram_chart(histogram);
    chart.title = report_text(report, "%s: how many matches", match_labels[kind]);
    chart.brief_title = match_labels[kind];
    chart.caption = "Bars show how many matches each repeat had.";
    return chart;
}

static chart_type chart_of_spread(report_type *report, const spread_type *spreads, same_kind kind) {
    histogram_type *histogram = report_allocate(report, 1, sizeof *histogram);
    *histogram = (histogram_type){.bars = match_spread_bars(report, &spreads[kind]),
                                  .heights = HEIGHTS_COUNTS,
                                  .trials_name = "repeats"};
    chart_type chart = histogram_chart(histogram);
    match_name_chart(report, &chart, kind);
    chart.caption = "Bars show how many repeats had each number of matches.";
    return chart;
}

static void add_chart(report_type *report, const spread_type *spreads, same_kind kind) {
    bool are_few = !report->stage.is_odds_only && report->stage.planned_trials <= FEW_REPEATS;
    report_chart(report, ITEM_MAIN,
                 are_few ? chart_of_counts(report, spreads, kind)
                         : chart_of_spread(report, spreads, kind));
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
