/* The long-run view: the selected total's share of the rolls so far, closing in on its odds. */
#include "boxcars/charts/long_run.h"
#include "boxcars/views/sentences.h"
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

static milestone_type milestone(uint64_t rolls, uint64_t count, double chance) {
    band_type band = statistics_band(rolls, chance);
    double all = (double)rolls;
    return (milestone_type){all, (double)count / all, band.low / all, band.high / all};
}

static course_of_rolls_type follow(report_type *report, const counted_rolls_type *counted) {
    const tally_type *tally = &counted->tally;
    size_t row = report->selected;
    course_of_rolls_type course = {
        .milestones = report_allocate(report, tally->snapshot_count + 1, sizeof(milestone_type)),
        .exact = counted->distribution.chances[row]};
    for (size_t i = 0; i < tally->snapshot_count && tally->snapshot_rolls[i] < tally->rolls; i++) {
        course.milestones[course.count++] =
            milestone(tally->snapshot_rolls[i], tally_count_at(tally, i, row), course.exact);
    }
    if (tally->rolls > 0) {
        course.milestones[course.count++] =
            milestone(tally->rolls, tally_count(tally, row), course.exact);
    }
    return course;
}

static double top_of_axis(const report_type *report, const counted_rolls_type *counted,
                          const course_of_rolls_type *course) {
    /* Hidden odds must not show through the height of the axis. */
    double middle =
        report->viewing.hides_odds ? 1.0 / (double)counted->distribution.length : course->exact;
    double top = ODDS_TALL * fmax(middle, 1e-7);
    if (counted->tally.rolls > FEW_ROLLS) {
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
    long_run_type *long_run = report_allocate(report, 1, sizeof *long_run);
    *long_run =
        (long_run_type){.kind = LONG_RUN_SHARE,
                        .lanes = {course},
                        .lane_count = 1,
                        .unit = counted->unit,
                        .last_roll = long_run_last_roll(counted->tally.rolls, run->trials.goal),
                        .top = top_of_axis(report, counted, &course)};
    name_odds(report, report->tables, long_run);
    phrase_type total =
        labels_within(labels, counted->distribution.totals[report->selected], WIDEST_LABEL);
    chart_type chart = long_run_chart(long_run);
    chart.brief_title =
        report_text(report, "%s%s", total.text, labels->kind == RESULT_NUMBER ? "s" : "");
    chart.title = report_text(report, "Share of %s", chart.brief_title);
    if (report->viewing.hides_odds) {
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
    totals_table_add(report, &run->counted, totals_table_usual_headings(run));
    add_chart(run, report);
    sentences_selection(report, &run->counted);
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
