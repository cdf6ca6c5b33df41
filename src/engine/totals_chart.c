#include "boxcars/engine/totals_chart.h"

#include "boxcars/core/statistics/statistics.h"
#include "boxcars/engine/sentences.h"
#include "boxcars/engine/totals_table.h"
#include "boxcars/support/number.h"

#include <inttypes.h>
#include <math.h>

enum { MOST_WAYS_SIDES = 100 };

bool views_are_possible(const run_type *run, view_kind view) {
    const expression_type *expression = &((const counted_rolls_type *)run->state)->expression;
    return view != VIEW_WAYS ||
           (expression_fixed_dice(expression) == 2 &&
            expression_term_of_die(expression, 0)->total_weight <= MOST_WAYS_SIDES &&
            expression_term_of_die(expression, 1)->total_weight <= MOST_WAYS_SIDES);
}

series_type views_series(const counted_rolls_type *counted, const char *name) {
    return (series_type){.name = name,
                         .length = counted->distribution.length,
                         .positions = counted->distribution.totals,
                         .chances = counted->distribution.chances,
                         .counters = counted->tally.counters,
                         .trials = counted->tally.rolls};
}

chart_type *views_histogram(report_type *report) {
    static const char *const titles[] = {"Each total", "At least each total", "At most each total"};
    static const char *const meanings[] = {"how often each total came up",
                                           "how often the total was this or more",
                                           "how often the total was this or less"};
    accumulate_kind accumulate = totals_accumulation(report->viewing.view);
    chart_type *chart = report_chart(report, CHART_HISTOGRAM, titles[accumulate]);
    chart->accumulate = accumulate;
    chart->across = "total";
    chart->up = "share of the rolls";
    report->caption = report_text(report, "Bars show %s%s.", meanings[accumulate],
                                  report->viewing.hides_odds ? "" : "; marks show the odds");
    return chart;
}

static void show_ways(report_type *report, chart_type *chart, const counted_rolls_type *counted) {
    ways_type *ways = &chart->ways;
    for (int die = 0; die < 2; die++) {
        const term_type *term = expression_term_of_die(&counted->expression, die);
        ways->sides[die] = term->total_weight;
        ways->faces[die] = report_allocate(report, term->total_weight, sizeof(int64_t));
        for (uint32_t draw = 0; draw < term->total_weight; draw++) {
            ways->faces[die][draw] = term_face(term, draw);
        }
        uint32_t last = 0;
        ways->has_last =
            counted->recent_count > 0 && term_find_face(term, counted->last.dice[die].face, &last);
        ways->last[die] = last;
    }
    size_t cells = ways->sides[0] * ways->sides[1];
    ways->totals = report_allocate(report, cells, sizeof(int64_t));
    for (size_t cell = 0; cell < cells; cell++) {
        one_roll_type roll;
        one_roll_replay(
            &roll, &counted->expression,
            (uint32_t[]){(uint32_t)(cell / ways->sides[1]), (uint32_t)(cell % ways->sides[1])});
        ways->totals[cell] = roll.total;
    }
    chart->kind = CHART_WAYS;
    chart->title = "Ways";
    chart->across = "second die";
    chart->up = "first die";
    report->caption = report_text(
        report, "Each of the %s cells is equally likely; the marked ones make %" PRId64 ".",
        number_grouped(cells).text, chart->selection);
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
    chart->title = report_text(report, "Long run of %" PRId64, chart->selection);
    chart->across = "rolls; each step is ten times the last";
    report->caption = report_text(
        report,
        report->viewing.hides_odds ? "The line is the share of rolls so far that made %" PRId64 "."
                                   : "The share of %" PRId64
                                     "s closes in on the odds; 95%% of runs lie in the funnel.",
        chart->selection);
}

static void show_gaps(report_type *report, chart_type *chart) {
    chart->kind = CHART_GAPS;
    chart->title = "Gaps";
    chart->up = "rolls more or fewer than expected";
    chart->odds_name = "95% band";
    chart->is_in_counts = true;
    report->caption = "Actual minus expected: about one bar in twenty should poke out of the band.";
}

void views_report(report_type *report, counted_rolls_type *counted, uint64_t goal) {
    const distribution_type *distribution = &counted->distribution;
    view_kind view = report->viewing.view;
    size_t row = report_select(report, distribution->length, distribution->likeliest);
    chart_type *chart = views_histogram(report);
    chart->series[chart->series_count++] = views_series(counted, "actual");
    chart->has_selection = true;
    chart->selection = distribution->totals[row];
    if ((view == VIEW_WAYS || view == VIEW_GAPS) && report->viewing.hides_odds) {
        report->caption = report_text(report, "The %s view would give the odds away, so it waits.",
                                      view_names[view]);
    } else if (view == VIEW_WAYS) {
        show_ways(report, chart, counted);
    } else if (view == VIEW_GAPS) {
        show_gaps(report, chart);
    } else if (view == VIEW_LONG_RUN) {
        show_long_run(report, chart, counted, row, goal);
    }
    sentences_selection(report, counted, row);
}
