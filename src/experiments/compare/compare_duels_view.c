/* The duels view: for each pair of sets, how often the first wins, ties and loses. */
#include "boxcars/charts/duels.h"
#include "boxcars/charts/hidden.h"
#include "boxcars/experiments/compare/compare.h"
#include "boxcars/views/totals_chart.h"

static const char *lack_of_winners(const run_type *run) {
    return compare_result_kind(run->state) == RESULT_WORD ? "numbers, not words" : NULL;
}

static chart_type make_chart(const compare_type *compare, report_type *report) {
    const named_set_type *names = compare_name_sets(compare, &report->viewing, &report->memory);
    duel_result_type *results = report_allocate(report, compare->duel_count, sizeof *results);
    for (size_t d = 0; d < compare->duel_count; d++) {
        const duel_type *duel = &compare->duels[d];
        results[d] = (duel_result_type){.first = names[duel->a], .second = names[duel->b]};
        for (outcome_kind outcome = 0; outcome < OUTCOME_KINDS; outcome++) {
            results[d].odds[outcome] = compare_odds_in(compare, duel, outcome);
            results[d].shares[outcome] = compare_share_in(duel, outcome);
        }
    }
    duels_type *duels = report_allocate(report, 1, sizeof *duels);
    *duels = (duels_type){results, compare->duel_count};
    chart_type chart = duels_chart(duels);
    chart.title = chart.brief_title = "Who wins";
    chart.caption = "Each bar is split into one set's wins, the ties, and the other set's wins.";
    chart.has_selection = true;
    chart.selection = (int64_t)report->selected;
    return chart;
}

static void duels_report(const run_type *run, report_type *report) {
    const compare_type *compare = run->state;
    compare_add_duels(run, report);
    compare_say_selected_duel(compare, report);
    chart_type chart = make_chart(compare, report);
    report_chart(report, ITEM_MAIN, report_is_blank(report) ? hidden_chart(chart.title) : chart);
    /* The second chart shows why: the faces of small dice, or else the totals of every set. */
    if (!compare_add_faces_chart(compare, report)) {
        histogram_type *histogram = compare_histogram(compare, report);
        histogram->bars.is_pickable = false;
        report_chart(report, ITEM_MAIN, totals_chart(report, histogram));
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
