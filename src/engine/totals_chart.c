#include "boxcars/engine/totals_chart.h"

#include "boxcars/engine/run.h"
#include "boxcars/engine/shown_rolls.h"
#include "boxcars/support/number.h"

#include <math.h>

enum { WIDEST_LABEL = 16 };

static const char *lack_of_pair(const run_type *run) {
    const expression_type *dice = &run->counted.expression;
    bool is_pair = expression_fixed_dice(dice) == 2 &&
                   expression_term_of_die(dice, 0)->total_weight <= PAIR_MOST_SIDES &&
                   expression_term_of_die(dice, 1)->total_weight <= PAIR_MOST_SIDES;
    return is_pair ? NULL : "two dice of up to 100 sides";
}

static const char *lack_of_history(const run_type *run) {
    return run->has_lost_history ? "rolls in their order" : NULL;
}

static const char *lack_of_order(const run_type *run) {
    if (run->has_answers) {
        return "numbers, not Yes and No";
    }
    return run->has_words ? "numbers, not words" : NULL;
}

const view_type view_exactly = {.name = "exactly"};
const view_type view_at_least = {
    .name = "at-least", .accumulate = ACCUMULATE_AT_LEAST, .lack = lack_of_order};
const view_type view_at_most = {
    .name = "at-most", .accumulate = ACCUMULATE_AT_MOST, .lack = lack_of_order};
const view_type view_ways = {.name = "ways", .lack = lack_of_pair};
const view_type view_long_run = {
    .name = "long-run", .needs_history = true, .lack = lack_of_history};
const view_type view_gaps = {.name = "gaps"};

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
        .accumulate = accumulate,
        .is_pickable = true};
    if (accumulate == ACCUMULATE_NONE) {
        chart.title = report_text(
            report, report->is_odds_only ? "The odds of each %s" : "How often each %s came up",
            noun);
        chart.brief_title = report_text(report, "Each %s", noun);
        chart.counts_title = report_text(report, "Times each %s came up", noun);
    }
    return chart;
}

chart_type totals_chart_hidden(const char *title) {
    return (chart_type){
        .kind = CHART_HIDDEN,
        .title = title,
        .caption = "This view would give the odds away, so it waits until they are shown."};
}

void totals_chart_faces(report_type *report, ways_type *ways, int side, const term_type *term,
                        const int64_t *last) {
    ways->terms[side] = term;
    ways->sides[side] = term->total_weight;
    ways->faces[side] = report_allocate(report, term->total_weight, sizeof(int64_t));
    for (uint32_t draw = 0; draw < term->total_weight; draw++) {
        ways->faces[side][draw] = term_face(term, draw);
    }
    uint32_t draw = 0;
    ways->has_last = report->viewing.moment == MOMENT_COUNTED && last != NULL &&
                     term_find_face(term, *last, &draw);
    ways->last[side] = draw;
}

static void show_ways(report_type *report, chart_type *chart, const counted_rolls_type *counted) {
    ways_type *ways = &chart->ways;
    for (int die = 0; die < 2; die++) {
        ways->sets[die] = die;
        totals_chart_faces(report, ways, die, expression_term_of_die(&counted->expression, die),
                           counted->recent_count > 0 ? &counted->last.dice[die].face : NULL);
    }
    size_t cells = ways->sides[0] * ways->sides[1];
    ways->totals = report_allocate(report, cells, sizeof(int64_t));
    for (size_t cell = 0; cell < cells; cell++) {
        one_roll_type roll;
        one_roll_replay(
            &roll, &counted->expression, &counted->distribution.index,
            (uint32_t[]){(uint32_t)(cell / ways->sides[1]), (uint32_t)(cell % ways->sides[1])});
        ways->totals[cell] = roll.total;
    }
    chart->kind = CHART_WAYS;
    chart->brief_title = NULL;
    chart->title = report_text(report, "All %s", number_of(cells, "way").text);
    chart->across = "first die down, second die across";
    chart->caption = report_text(report, "Every cell is equally likely; the marked ones make %s.",
                                 labels_quoted(chart->labels, chart->selection).text);
}

static milestone_type milestone(uint64_t rolls, uint64_t count, double chance) {
    band_type band = statistics_band(rolls, chance);
    double all = (double)rolls;
    return (milestone_type){all, (double)count / all, band.low / all, band.high / all};
}

static void show_long_run(report_type *report, chart_type *chart, const counted_rolls_type *counted,
                          size_t row, uint64_t goal) {
    const tally_type *tally = &counted->tally;
    long_run_type *run = &chart->long_run;
    run->chance = counted->distribution.chances[row];
    run->milestones = report_allocate(report, tally->snapshot_count + 1, sizeof(milestone_type));
    for (size_t i = 0; i < tally->snapshot_count && tally->snapshot_rolls[i] < tally->rolls; i++) {
        run->milestones[run->count++] =
            milestone(tally->snapshot_rolls[i], tally_count_at(tally, i, row), run->chance);
    }
    double share = 0;
    if (tally->rolls > 0) {
        run->milestones[run->count++] =
            milestone(tally->rolls, tally_count(tally, row), run->chance);
        share = run->milestones[run->count - 1].share;
    }
    run->last_roll = goal > tally->rolls ? (double)goal : (double)tally->rolls;
    run->last_roll = goal == 0 ? pow(10, ceil(log10(run->last_roll + 1))) : run->last_roll;
    run->last_roll = fmax(run->last_roll, 10);
    /* Hidden odds must not show through the height of the axis. */
    double middle =
        report->viewing.hides_odds ? 1.0 / (double)counted->distribution.length : run->chance;
    run->top = fmin(fmax(2.4 * fmax(middle, 1e-7), tally->rolls > 30 ? share * 1.1 : 0), 1);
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
                     "should go past its narrow twin.";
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
    if ((view == &view_ways || view == &view_gaps) && report->viewing.hides_odds) {
        chart = totals_chart_hidden(view == &view_ways ? "Ways" : "Gaps");
    } else if (view == &view_ways) {
        show_ways(report, &chart, counted);
    } else if (view == &view_gaps) {
        show_gaps(&chart);
    } else if (view == &view_long_run) {
        show_long_run(report, &chart, counted, row, goal);
    }
    return chart;
}
