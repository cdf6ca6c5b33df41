#include "boxcars/views/average_view.h"

#include "boxcars/charts/long_run.h"
#include "boxcars/engine/runs/run_parts.h"
#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"
#include "boxcars/views/sentences.h"
#include "boxcars/views/totals_views.h"

#include <math.h>

enum { DECIMALS = 3, MOST_ROWS = 14 };

/* About 95% of averages lie within this many standard errors of the mean. */
static const double BAND_ERRORS = 1.96;

/* The average after so many rolls. False if no snapshot was taken then. */
static bool average_after(const counted_rolls_type *counted, uint64_t rolls,
                          mixed_number_type *average) {
    const tally_type *tally = &counted->tally;
    size_t snapshot = 0;
    while (snapshot < tally->snapshot_count && tally->snapshot_rolls[snapshot] != rolls) {
        snapshot++;
    }
    bool is_known = snapshot < tally->snapshot_count || rolls == tally->rolls;
    *average = is_known ? counted_rolls_average_at(counted, snapshot) : (mixed_number_type){0};
    return is_known;
}

/* 1, 10, 100 and so on, and then `last`. Returns how many. */
static size_t list_stages(uint64_t last, uint64_t stages[MOST_ROWS]) {
    size_t count = 0;
    for (uint64_t rolls = 1; rolls < last; rolls *= 10) {
        stages[count++] = rolls;
    }
    if (last > 0) {
        stages[count++] = last;
    }
    return count;
}

rows_type average_view_rows(const counted_rolls_type *counted) {
    uint64_t stages[MOST_ROWS];
    size_t count = list_stages(counted->tally.rolls, stages);
    return (rows_type){.count = count, .opening = count - 1};
}

static double total_at(const distribution_type *distribution, size_t row) {
    return (double)distribution->totals[row] / (double)labels_scale(&distribution->labels);
}

static phrase_type mean_text(mixed_number_type mean) {
    return mixed_number_text(mean, mean.part == 0 ? 0 : DECIMALS);
}

static course_of_rolls_type follow(report_type *report, const counted_rolls_type *counted) {
    const distribution_type *distribution = &counted->distribution;
    const tally_type *tally = &counted->tally;
    course_of_rolls_type course = {
        .milestones = report_allocate(report, tally->snapshot_count + 1, sizeof(milestone_type)),
        .exact = distribution->mean.nearest,
        .exact_text = report_text(report, "%s", mean_text(distribution->mean).text)};
    for (double rolls = 0; rolls < (double)tally->rolls; course.count++) {
        rolls = (double)SMALLER(tally->snapshot_rolls[course.count], tally->rolls);
        double reach = BAND_ERRORS * distribution->standard_deviation / sqrt(rolls);
        course.milestones[course.count] = (milestone_type){
            rolls, counted_rolls_average_at(counted, course.count).nearest,
            fmax(course.exact - reach, total_at(distribution, 0)),
            fmin(course.exact + reach, total_at(distribution, distribution->length - 1))};
    }
    return course;
}

static void widen_to(long_run_type *long_run, double value) {
    long_run->bottom = fmin(long_run->bottom, value);
    long_run->top = fmax(long_run->top, value);
}

/* Hidden odds must not show through the ends of the axis. */
static void fit_axis(long_run_type *long_run, const course_of_rolls_type *course,
                     const distribution_type *distribution, bool hides_odds) {
    double lowest = total_at(distribution, 0);
    double highest = total_at(distribution, distribution->length - 1);
    double width = BAND_ERRORS * distribution->standard_deviation;
    if (!hides_odds) {
        widen_to(long_run, fmax(course->exact - width, lowest));
        widen_to(long_run, fmin(course->exact + width, highest));
    } else if (course->count == 0) {
        widen_to(long_run, lowest);
        widen_to(long_run, highest);
    }
    for (size_t i = 0; i < course->count; i++) {
        widen_to(long_run, course->milestones[i].value);
    }
}

static void add_chart(report_type *report, const counted_rolls_type *sets, size_t count,
                      const named_set_type *names) {
    bool hides_odds = report->viewing.hides_odds;
    long_run_type *long_run = report_allocate(report, 1, sizeof *long_run);
    *long_run = (long_run_type){
        .kind = LONG_RUN_AVERAGE,
        .lane_count = count,
        .unit = sets->unit,
        .last_roll = long_run_last_roll(sets->tally.rolls, report->stage.planned_trials),
        .bottom = INFINITY,
        .top = -INFINITY};
    for (size_t i = 0; i < count; i++) {
        course_of_rolls_type *course = &long_run->lanes[i];
        *course = follow(report, &sets[i]);
        if (names != NULL) {
            course->name = names[i].name;
            course->style = names[i].style;
        }
        fit_axis(long_run, course, &sets[i].distribution, hides_odds);
    }
    double height = long_run->top - long_run->bottom;
    if (hides_odds || height <= 1e-9 * fabs(long_run->top)) {
        double margin = fmax(height / 4, fmax(fabs(long_run->top) * 1e-6, 0.5));
        long_run->bottom -= margin;
        long_run->top += margin;
    }
    chart_type chart = long_run_chart(long_run);
    chart.title = "The average so far";
    chart.brief_title = "Average";
    chart.caption =
        hides_odds
            ? "The line is the average of all the results so far."
            : report_text(report,
                          "The average closes in on the exact mean; about %s lie in the funnel.",
                          sentences_of_runs(report, 0.95, 0).text);
    report_chart(report, ITEM_MAIN, chart);
}

static void add_columns(report_type *report, table_type *table, const counted_rolls_type *counted,
                        const uint64_t *stages, const char *tag, size_t set) {
    const distribution_type *distribution = &counted->distribution;
    double lowest = total_at(distribution, 0);
    double highest = total_at(distribution, distribution->length - 1);
    phrase_type prefix = tag != NULL ? text_phrase("%c_", 'a' + (int)set) : (phrase_type){""};
    value_type *averages = report_column(report, table, tag != NULL ? tag : "Average",
                                         report_text(report, "%saverage", prefix.text), ITEM_MAIN);
    table_reserve(table, value_decimal(lowest, DECIMALS));
    table_reserve(table, value_decimal(highest, DECIMALS));
    value_type *gaps = report_column(report, table, tag != NULL ? NULL : "Off by",
                                     report_text(report, "%soff_by", prefix.text), ITEM_ODDS);
    table_reserve(table, value_decimal(distribution->mean.nearest - lowest, DECIMALS));
    table_reserve(table, value_decimal(highest - distribution->mean.nearest, DECIMALS));
    for (size_t row = 0; row < table->row_count; row++) {
        mixed_number_type average;
        if (average_after(counted, stages[row], &average)) {
            averages[row] = value_mean(average, DECIMALS);
            gaps[row] =
                value_decimal(fabs(mixed_number_difference(average, distribution->mean)), DECIMALS);
        }
    }
}

/* Where an average lies: ", the exact mean", or ": 0.2 above the mean of 7". */
static phrase_type describe_distance(mixed_number_type average, mixed_number_type mean) {
    double above = mixed_number_difference(average, mean);
    if (above == 0) {
        return text_phrase(", the exact mean");
    }
    return text_phrase(": %s %s the mean of %s", number_decimal(fabs(above), DECIMALS).text,
                       above < 0 ? "below" : "above", mean_text(mean).text);
}

static void say_stage(report_type *report, const counted_rolls_type *counted, uint64_t rolls) {
    mixed_number_type average;
    average_after(counted, rolls, &average);
    phrase_type distance = describe_distance(average, counted->distribution.mean);
    report_say_selection(
        report, "After %s the average %s %s%s.", number_of(rolls, counted->unit).text,
        rolls == counted->tally.rolls ? "is" : "was", mixed_number_text(average, DECIMALS).text,
        report->viewing.hides_odds ? "" : distance.text);
}

void average_view_report(report_type *report, const counted_rolls_type *sets, size_t count,
                         const named_set_type *names) {
    uint64_t goal = report->stage.planned_trials;
    uint64_t stages[MOST_ROWS];
    size_t planned = list_stages(goal, stages);
    table_type *table = report_table(report, list_stages(sets->tally.rolls, stages));
    table->planned_rows = planned;
    const char *heading =
        report_text(report, "%s", text_capitalised(sentences_trials(sets).text).text);
    value_type *rolls = report_column(report, table, heading, "rolls", ITEM_MAIN);
    table_reserve(table, value_count(goal));
    for (size_t row = 0; row < table->row_count; row++) {
        rolls[row] = value_count(stages[row]);
    }
    for (size_t i = 0; i < count; i++) {
        totals_table_start_set(table, i, count);
        add_columns(report, table, &sets[i], stages, names != NULL ? names[i].tag : NULL, i);
    }

    if (count == 1 && table->row_count > 0) {
        say_stage(report, sets, stages[report->selected]);
    }
    add_chart(report, sets, count, names);
}

void average_view_json(json_t *object, const counted_rolls_type *counted) {
    uint64_t stages[MOST_ROWS];
    size_t count = list_stages(counted->tally.rolls, stages);
    json_t *averages = document_put(object, "averages", json_array());
    for (size_t i = 0; i < count; i++) {
        mixed_number_type average;
        average_after(counted, stages[i], &average);
        document_put(
            averages, NULL,
            json_pack("{sIsf}", "rolls", (json_int_t)stages[i], "average", average.nearest));
    }
}

static const char *lack_of_averages(const run_type *run) {
    if (run->trials.goal == 0) {
        return "some rolls";
    }
    return totals_views_lack_of_order(&run->counted.distribution.labels);
}

static rows_type average_rows(const run_type *run, const viewing_type *viewing) {
    (void)viewing;
    return average_view_rows(&run->counted);
}

static void average_report(const run_type *run, report_type *report) {
    average_view_report(report, &run->counted, 1, NULL);
}

static void average_json(const run_type *run, document_type *document) {
    average_view_json(document->root, &run->counted);
}

const view_type view_average = {
    .name = "average",
    .title = "Average so far",
    .purpose = "It shows how the average changes as the run goes on.",
    .arrangement = ARRANGEMENT_COLUMN,
    .report = average_report,
    .rows = average_rows,
    .rows_name = "stages",
    .json = average_json,
    .lack = lack_of_averages,
    .needs_history = true,
};
