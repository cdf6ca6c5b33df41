#include "boxcars/views/totals_chart.h"

#include "boxcars/engine/runs/run.h"
#include "boxcars/engine/watching/shown_rolls.h"
#include "boxcars/views/ways_view.h"

#include <math.h>

enum { WIDEST_LABEL = 16 };

static const char *lack_of_history(const run_type *run) {
    return run->has_lost_history ? "rolls in their order" : NULL;
}

const char *totals_chart_lack_of_order(const run_type *run) {
    if (run->has_answers) {
        return "numbers, not Yes and No";
    }
    return run->has_words ? "numbers, not words" : NULL;
}

const view_type view_exactly = {.name = "exactly"};
const view_type view_at_least = {
    .name = "at-least", .accumulate = ACCUMULATE_AT_LEAST, .lack = totals_chart_lack_of_order};
const view_type view_at_most = {
    .name = "at-most", .accumulate = ACCUMULATE_AT_MOST, .lack = totals_chart_lack_of_order};
const view_type view_long_run = {
    .name = "long-run", .needs_history = true, .lack = lack_of_history};
const view_type view_gaps = {.name = "gaps", .shows_gaps = true};

series_type totals_chart_series(const report_type *report, const counted_rolls_type *counted,
                                const char *name) {
    return (series_type){.name = name,
                         .length = counted->distribution.length,
                         .positions = counted->distribution.totals,
                         .chances = counted->distribution.chances,
                         .counters = counted->tally.counters,
                         .trials = counted->tally.rolls,
                         .has_landed = shown_rolls_has_landed(report, counted),
                         .landed = counted->recent[0]};
}

chart_type totals_chart_histogram(report_type *report, const counted_rolls_type *counted) {
    const char *noun = labels_noun(&counted->distribution.labels);
    accumulate_kind accumulate = report->viewing.view->accumulate;
    bool has_twins = !report->is_odds_only && !report->viewing.hides_odds;
    chart_type chart = {
        .title = report_text(report, "This %s or %s", noun,
                             accumulate == ACCUMULATE_AT_LEAST ? "more" : "less"),
        .caption =
            has_twins
                ? "Each wide bar is what came up, and its narrow twin is what the odds expect."
                : NULL,
        .across = noun,
        .trials_name = report_text(report, "%ss", counted->unit),
        .labels = &counted->distribution.labels,
        .prop = counted_rolls_prop(counted),
        .accumulate = accumulate,
        .is_pickable = true};
    if (accumulate == ACCUMULATE_NONE) {
        chart.title = report_text(
            report, report->is_odds_only ? "The odds of each %s" : "How often each %s came up",
            noun);
        chart.brief_title = report_text(report, "Each %s", noun);
        chart.counts_title = report_text(report, "Times each %s came up", noun);
    }
    if (report_is_blank(report)) {
        chart.title = accumulate == ACCUMULATE_NONE ? "Your prediction" : chart.title;
        chart.caption = report_text(
            report, "Draw a bar for each %s, as tall as you think its chance is.", noun);
    }
    return chart;
}

chart_type totals_chart_hidden(const char *title) {
    return (chart_type){
        .kind = CHART_HIDDEN,
        .title = title,
        .caption = "This view would give the odds away, so it waits until they are shown."};
}

static milestone_type milestone(uint64_t rolls, uint64_t count, double chance) {
    band_type band = statistics_band(rolls, chance);
    double all = (double)rolls;
    return (milestone_type){all, (double)count / all, band.low / all, band.high / all};
}

double totals_chart_last_roll(uint64_t rolls, uint64_t goal) {
    return fmax(goal == 0 ? pow(10, ceil(log10((double)rolls + 1))) : (double)LARGER(goal, rolls),
                10);
}

static void show_long_run(report_type *report, chart_type *chart, const counted_rolls_type *counted,
                          size_t row, uint64_t goal) {
    const tally_type *tally = &counted->tally;
    long_runs_type *runs = &chart->long_runs;
    long_run_type *run = runs->runs;
    run->exact = counted->distribution.chances[row];
    run->milestones = report_allocate(report, tally->snapshot_count + 1, sizeof(milestone_type));
    for (size_t i = 0; i < tally->snapshot_count && tally->snapshot_rolls[i] < tally->rolls; i++) {
        run->milestones[run->count++] =
            milestone(tally->snapshot_rolls[i], tally_count_at(tally, i, row), run->exact);
    }
    double share = 0;
    if (tally->rolls > 0) {
        run->milestones[run->count++] =
            milestone(tally->rolls, tally_count(tally, row), run->exact);
        share = run->milestones[run->count - 1].value;
    }
    runs->last_roll = totals_chart_last_roll(tally->rolls, goal);
    /* Hidden odds must not show through the height of the axis. */
    double middle =
        report->viewing.hides_odds ? 1.0 / (double)counted->distribution.length : run->exact;
    runs->top = fmin(fmax(2.4 * fmax(middle, 1e-7), tally->rolls > 30 ? share * 1.1 : 0), 1);
    chart->kind = CHART_LONG_RUN;
    phrase_type one = labels_within(chart->labels, chart->selection, WIDEST_LABEL);
    chart->brief_title =
        report_text(report, "%s%s", one.text, chart->labels->kind == RESULT_NUMBER ? "s" : "");
    chart->title = report_text(report, "Share of %s", chart->brief_title);
    chart->across = report_text(report, "%s so far (each step is × 10)", chart->trials_name);
    chart->caption =
        report->viewing.hides_odds
            ? report_text(report, "The line is the share of %s so far that made %s.",
                          chart->trials_name, one.text)
            : report_text(report,
                          "The share of %s closes in on the odds; 95%% of runs lie in the funnel.",
                          chart->brief_title);
}

static void show_gaps(chart_type *chart) {
    chart->kind = CHART_GAPS;
    chart->title = "Actual minus expected";
    chart->brief_title = "Gaps";
    chart->caption = "Each wide bar is rolls more or fewer than expected. About one in twenty "
                     "should go past its narrow twin. In the table, Gap is in rolls, and Points is "
                     "the same gap in percentage points.";
}

/* Yes, or the first of two words, is what was asked about. Otherwise it is the likeliest row,
 * unless that would give hidden odds away. */
static size_t opening_row(const distribution_type *distribution, bool hides_odds) {
    const labels_type *labels = &distribution->labels;
    bool is_question =
        labels->kind == RESULT_TEST || (labels->kind == RESULT_WORD && distribution->length == 2);
    return is_question || hides_odds ? labels_asked_row(labels, distribution->length)
                                     : distribution->likeliest;
}

chart_type totals_chart(report_type *report, const counted_rolls_type *counted, uint64_t goal) {
    const view_type *view = report->viewing.view;
    size_t usual = opening_row(&counted->distribution, report->viewing.hides_odds);
    size_t row = report->selected != NO_ROW
                     ? report->selected
                     : report_select(report, counted->distribution.length, usual);
    chart_type chart = totals_chart_histogram(report, counted);
    chart.series[chart.series_count++] = totals_chart_series(report, counted, "actual");
    chart.has_selection = true;
    chart.selection = counted->distribution.totals[row];
    bool would_tell = view == &view_gaps || (view == &view_ways && !report_is_blank(report));
    if (would_tell && report->viewing.hides_odds) {
        chart = totals_chart_hidden(view == &view_ways ? "Ways" : "Gaps");
    } else if (view == &view_ways) {
        ways_view_chart(report, &chart, counted);
    } else if (view == &view_gaps) {
        show_gaps(&chart);
    } else if (view == &view_long_run) {
        show_long_run(report, &chart, counted, row, goal);
    }
    return chart;
}
