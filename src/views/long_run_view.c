/* The long-run view: the selected total's share of the rolls so far, closing in on its odds
 * or, where there are none, settling down. */
#include "boxcars/charts/long_run.h"
#include "boxcars/core/statistics/share_range.h"
#include "boxcars/views/sentences.h"
#include "boxcars/views/shares.h"
#include "boxcars/views/totals_table.h"
#include "boxcars/views/totals_views.h"

#include <math.h>

enum { WIDEST_LABEL = 16 };

/* A share of fewer rolls than this jumps about too much to set the axis by. */
enum { FEW_ROLLS = 30 };

/* The axis is this many times as tall as the odds, and this much taller than a higher share. */
static const double ODDS_TALL = 2.4;
static const double SHARE_TALL = 1.1;

static const char *lack_of_history(const run_type *run) {
    return run->counted.has_lost_order ? "rolls in their order" : NULL;
}

static milestone_type milestone(const counted_rolls_type *counted, uint64_t rolls, uint64_t count,
                                double chance) {
    double all = (double)rolls;
    if (counted->has_no_odds) {
        band_type range = share_range(count, rolls);
        return (milestone_type){all, (double)count / all, range.low, range.high};
    }
    band_type band = statistics_band(rolls, chance);
    return (milestone_type){all, (double)count / all, band.low / all, band.high / all};
}

static course_of_rolls_type follow(report_type *report, const counted_rolls_type *counted) {
    const tally_type *tally = &counted->tally;
    size_t row = report->selected;
    course_of_rolls_type course = {
        .milestones = report_allocate(report, tally->snapshot_count + 1, sizeof(milestone_type)),
        .exact = counted->distribution.chances[row]};
    for (size_t i = 0; i < tally->snapshot_count && tally->snapshot_rolls[i] < tally->rolls; i++) {
        course.milestones[course.count++] = milestone(counted, tally->snapshot_rolls[i],
                                                      tally_count_at(tally, i, row), course.exact);
    }
    if (tally->rolls > 0) {
        course.milestones[course.count++] =
            milestone(counted, tally->rolls, tally_count(tally, row), course.exact);
    }
    return course;
}

static double top_of_axis(const report_type *report, const counted_rolls_type *counted,
                          const course_of_rolls_type *course) {
    /* Hidden odds must not show through the height of the axis. */
    double middle =
        report->viewing.hides_odds ? 1.0 / (double)counted->distribution.length : course->exact;
    double top = ODDS_TALL * fmax(middle, 1e-7);
    if (counted->has_no_odds && course->count > 0) {
        top = fmax(top, course->milestones[course->count - 1].high * SHARE_TALL);
    } else if (counted->tally.rolls > FEW_ROLLS) {
        top = fmax(top, course->milestones[course->count - 1].value * SHARE_TALL);
    }
    return fmin(top, 1);
}

/* The odds are named on the axis just as the table has them, in as much room. */
static void name_odds(report_type *report, const table_type *table, long_run_type *long_run) {
    size_t column = 0;
    while (table->columns[column].cell != totals_table_odds) {
        column++;
    }
    long_run->lanes[0].exact_text =
        arena_keep(&report->memory, table_text(table, report->selected, column));
    long_run->label_width = table_column_width(table, column, MEDIUM_SCREEN, 0, 1);
}

static void add_chart(const run_type *run, report_type *report) {
    const counted_rolls_type *counted = &run->counted;
    const labels_type *labels = &counted->distribution.labels;
    course_of_rolls_type course = follow(report, counted);
    /* No more rolls can be added where there are no odds, so the axis keeps no room for them. */
    uint64_t goal = counted->has_no_odds ? counted->tally.rolls : run->trials.goal;
    long_run_type *long_run = report_allocate(report, 1, sizeof *long_run);
    *long_run = (long_run_type){.kind = LONG_RUN_SHARE,
                                .lanes = {course},
                                .lane_count = 1,
                                .unit = counted->unit,
                                .last_roll = long_run_last_roll(counted->tally.rolls, goal),
                                .top = top_of_axis(report, counted, &course),
                                .has_no_odds = counted->has_no_odds};
    if (!counted->has_no_odds) {
        name_odds(report, report->tables, long_run);
    }
    phrase_type total =
        labels_within(labels, counted->distribution.totals[report->selected], WIDEST_LABEL);
    chart_type chart = long_run_chart(long_run);
    chart.brief_title = report_text(
        report, "%s", shares_name(labels, counted->distribution.totals[report->selected]).text);
    chart.title = report_text(report, "Share of %s", chart.brief_title);
    if (counted->has_no_odds) {
        chart.caption = report_text(report,
                                    "The line is the share of %s so far. It settles down, and the "
                                    "95%% range around it narrows.",
                                    chart.brief_title);
    } else if (report->viewing.hides_odds) {
        chart.caption = report_text(report, "The line is the share of %s so far that made %s.",
                                    sentences_trials(counted).text, total.text);
    } else {
        chart.caption =
            report_text(report, "The share of %s closes in on the odds; %s lie in the funnel.",
                        chart.brief_title, sentences_of_runs(report, 0.95, 0).text);
    }
    report_chart(report, ITEM_MAIN, chart);
}

static void long_run_report(const run_type *run, report_type *report) {
    totals_views_add_table(run, report);
    add_chart(run, report);
}

const view_type view_long_run = {
    .name = "long-run",
    .title = "The long run",
    .purpose = "It follows one result's share as the run goes on.",
    .arrangement = ARRANGEMENT_COLUMN,
    .report = long_run_report,
    .rows = totals_views_rows,
    .lack = lack_of_history,
    .needs_history = true,
};
