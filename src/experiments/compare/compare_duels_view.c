/* The duels view: for each pair of sets, how often the first wins, ties and loses. */
#include "boxcars/charts/duels.h"
#include "boxcars/charts/hidden.h"
#include "boxcars/charts/league.h"
#include "boxcars/experiments/compare/compare.h"
#include "boxcars/views/totals_chart.h"

static const char *lack_of_winners(const run_type *run) {
    return compare_result_kind(run->state) == RESULT_WORD ? "numbers, not words" : NULL;
}

static int lead_so_far(const duel_type *duel) {
    uint64_t wins = counter_value(&duel->outcomes[OUTCOME_WIN]);
    uint64_t losses = counter_value(&duel->outcomes[OUTCOME_LOSE]);
    if (wins == losses) {
        return 0;
    }
    return wins > losses ? 1 : -1;
}

static duels_type gather_duels(const compare_type *compare, const named_set_type *names,
                               report_type *report) {
    duel_result_type *results = report_allocate(report, compare->duel_count, sizeof *results);
    for (size_t d = 0; d < compare->duel_count; d++) {
        const duel_type *duel = &compare->duels[d];
        results[d] = (duel_result_type){.first = names[duel->a],
                                        .second = names[duel->b],
                                        .lead_in_odds = compare_lead_in(duel),
                                        .lead_so_far = lead_so_far(duel)};
        for (outcome_kind outcome = 0; outcome < OUTCOME_KINDS; outcome++) {
            results[d].odds[outcome] = compare_odds_in(compare, duel, outcome);
            results[d].shares[outcome] = compare_share_in(duel, outcome);
        }
    }
    return (duels_type){results, compare->duel_count};
}

static chart_type make_bars(const compare_type *compare, report_type *report) {
    const named_set_type *names = compare_name_sets(compare, &report->viewing, &report->memory);
    duels_type *duels = report_allocate(report, 1, sizeof *duels);
    *duels = gather_duels(compare, names, report);
    chart_type chart = duels_chart(duels);
    chart.title = chart.brief_title = "Who wins";
    chart.caption = "Each bar is split into one set's wins, the ties, and the other set's wins.";
    return chart;
}

static chart_type make_league(const compare_type *compare, report_type *report) {
    const named_set_type *names = compare_name_sets(compare, &report->viewing, &report->memory);
    league_type *league = report_allocate(report, 1, sizeof *league);
    *league = (league_type){names, compare->count, gather_duels(compare, names, report)};
    chart_type chart = league_chart(league);
    chart.title =
        report->stage.is_odds_only ? "The odds that row beats column" : "How often row beat column";
    chart.caption = "Each cell has its row's wins against its column, and is filled if they "
                    "outnumber the losses.";
    return chart;
}

static histogram_type *histogram_of_duel(const compare_type *compare, const duel_type *duel,
                                         report_type *report) {
    histogram_type *histogram = compare_histogram(compare, report);
    series_type *series = histogram->bars.series;
    series[0] = series[duel->a];
    series[1] = series[duel->b];
    histogram->bars.series_count = 2;
    return histogram;
}

static void add_totals_chart(report_type *report, int flags, histogram_type *histogram) {
    histogram->bars.is_pickable = false;
    report_chart(report, flags, totals_chart(report, histogram));
}

/* Under the table, a screen has no room for many lanes, and so follows the selected duel. */
static void add_totals_charts(const compare_type *compare, report_type *report) {
    if (compare->count <= COMPARE_FEW_SETS) {
        add_totals_chart(report, ITEM_MAIN, compare_histogram(compare, report));
        return;
    }
    add_totals_chart(report, ITEM_DETAIL, compare_histogram(compare, report));
    add_totals_chart(report, ITEM_LIVE,
                     histogram_of_duel(compare, &compare->duels[report->selected], report));
}

static void duels_report(const run_type *run, report_type *report) {
    const compare_type *compare = run->state;
    compare_add_duels(run, report);
    compare_say_selected_duel(compare, report);
    chart_type chart = compare->count > COMPARE_FEW_SETS ? make_league(compare, report)
                                                         : make_bars(compare, report);
    chart.has_selection = true;
    chart.selection = (int64_t)report->selected;
    report_chart(report, ITEM_MAIN, report_is_blank(report) ? hidden_chart(chart.title) : chart);
    /* The second chart shows why: the faces of small dice, or else the totals of the sets. */
    if (report->viewing.is_secret || !compare_add_faces_chart(compare, report)) {
        add_totals_charts(compare, report);
    }
}

const view_type view_compare_duels = {
    .name = "duels",
    .title = "Who wins",
    .purpose = "It shows how often each set wins, ties and loses.",
    .arrangement = ARRANGEMENT_SUMMARY,
    .report = duels_report,
    .rows = compare_duel_rows,
    .rows_name = "duels",
    .lack = lack_of_winners,
};
