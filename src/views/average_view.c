#include "boxcars/views/average_view.h"

#include "boxcars/engine/runs/run.h"
#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"
#include "boxcars/views/totals_chart.h"

#include <math.h>

enum { DECIMALS = 3, MOST_ROWS = 14 };

/* About 95% of averages lie within this many standard errors of the mean. */
static const double BAND_ERRORS = 1.96;

static const char *lack_of_averages(const run_type *run) {
    if (run->goal == 0) {
        return "some rolls";
    }
    return run->has_lost_history ? "dice with up to 5,000 totals" : totals_chart_lack_of_order(run);
}

const view_type view_average = {
    .name = "average", .own_rows = "stages", .needs_history = true, .lack = lack_of_averages};

/* False if it is not known. */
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
    stages[count] = last;
    return count + (last > 0);
}

static double total_at(const distribution_type *distribution, size_t row) {
    return (double)distribution->totals[row] / (double)labels_scale(&distribution->labels);
}

static long_run_type follow(report_type *report, const counted_rolls_type *counted) {
    const distribution_type *distribution = &counted->distribution;
    const tally_type *tally = &counted->tally;
    long_run_type run = {report_allocate(report, tally->snapshot_count + 1, sizeof(milestone_type)),
                         .exact = distribution->mean.nearest};
    for (double rolls = 0; rolls < (double)tally->rolls; run.count++) {
        rolls = (double)SMALLER(tally->snapshot_rolls[run.count], tally->rolls);
        double reach = BAND_ERRORS * distribution->standard_deviation / sqrt(rolls);
        run.milestones[run.count] = (milestone_type){
            rolls, counted_rolls_average_at(counted, run.count).nearest,
            fmax(run.exact - reach, total_at(distribution, 0)),
            fmin(run.exact + reach, total_at(distribution, distribution->length - 1))};
    }
    return run;
}

static void widen_to(long_runs_type *runs, double value) {
    runs->bottom = fmin(runs->bottom, value);
    runs->top = fmax(runs->top, value);
}

/* Hidden odds must not show through the ends of the axis. */
static void fit_axis(long_runs_type *runs, const long_run_type *run,
                     const distribution_type *distribution, bool hides_odds) {
    double lowest = total_at(distribution, 0);
    double highest = total_at(distribution, distribution->length - 1);
    double width = BAND_ERRORS * distribution->standard_deviation;
    if (!hides_odds || run->count == 0) {
        widen_to(runs, hides_odds ? lowest : fmax(run->exact - width, lowest));
        widen_to(runs, hides_odds ? highest : fmin(run->exact + width, highest));
    }
    for (size_t i = 0; i < run->count; i++) {
        widen_to(runs, run->milestones[i].value);
    }
}

static void add_chart(report_type *report, const counted_rolls_type *sets, size_t count,
                      const series_type *series, uint64_t goal) {
    bool hides_odds = report->viewing.hides_odds;
    chart_type chart = {
        CHART_AVERAGE,
        "The average so far",
        "Average",
        .caption = hides_odds ? "The line is the average of all the results so far."
                              : "The average closes in on the exact mean; about 95% of runs lie in "
                                "the funnel.",
        .across = report_text(report, "%ss so far (each step is × 10)", sets->unit),
        .series_count = count,
        .needs_room = count > 2,
        .long_runs = {.last_roll = totals_chart_last_roll(sets->tally.rolls, goal),
                      .bottom = INFINITY,
                      .top = -INFINITY}};
    long_runs_type *runs = &chart.long_runs;
    for (size_t i = 0; i < count; i++) {
        chart.series[i] = series != NULL ? series[i] : (series_type){0};
        runs->runs[i] = follow(report, &sets[i]);
        fit_axis(runs, &runs->runs[i], &sets[i].distribution, hides_odds);
    }
    if (hides_odds || runs->top - runs->bottom <= 1e-9 * fabs(runs->top)) {
        double margin = fmax((runs->top - runs->bottom) / 4, fmax(fabs(runs->top) * 1e-6, 0.5));
        runs->bottom -= margin;
        runs->top += margin;
    }
    report_chart(report, ITEM_MAIN, chart);
}

static void add_columns(report_type *report, table_type *table, const counted_rolls_type *counted,
                        const uint64_t *stages, const char *tag, size_t set) {
    const distribution_type *distribution = &counted->distribution;
    phrase_type prefix = tag != NULL ? text_phrase("%c_", 'a' + (int)set) : (phrase_type){""};
    value_type *averages = report_column(report, table, tag != NULL ? tag : "Average",
                                         report_text(report, "%saverage", prefix.text), ITEM_MAIN);
    table_reserve(table, value_decimal(total_at(distribution, distribution->length - 1), DECIMALS));
    value_type *gaps = report_column(report, table, tag != NULL ? NULL : "Off by",
                                     report_text(report, "%soff_by", prefix.text), ITEM_ODDS);
    for (size_t row = 0; row < table->row_count; row++) {
        mixed_number_type average;
        if (average_after(counted, stages[row], &average)) {
            averages[row] = value_mean(average, DECIMALS);
            gaps[row] =
                value_decimal(fabs(mixed_number_difference(average, distribution->mean)), DECIMALS);
        }
    }
}

static void say_stage(report_type *report, const counted_rolls_type *counted, uint64_t rolls) {
    mixed_number_type average;
    mixed_number_type mean = counted->distribution.mean;
    average_after(counted, rolls, &average);
    double above = mixed_number_difference(average, mean);
    phrase_type gap = text_phrase(
        ": %s %s the mean of %s", number_decimal(fabs(above), DECIMALS).text,
        above < 0 ? "below" : "above", mixed_number_text(mean, mean.part == 0 ? 0 : DECIMALS).text);
    report->selection = report_text(
        report, "After %s the average %s %s%s.", number_of(rolls, counted->unit).text,
        rolls == counted->tally.rolls ? "is" : "was", mixed_number_text(average, DECIMALS).text,
        report->viewing.hides_odds ? ""
        : above == 0               ? ", the exact mean"
                                   : gap.text);
}

void average_view_report(report_type *report, const counted_rolls_type *sets, size_t count,
                         const series_type *series, uint64_t goal) {
    uint64_t stages[MOST_ROWS];
    size_t planned = list_stages(goal, stages);
    table_type *table = report_table(report, list_stages(sets->tally.rolls, stages));
    table->planned_rows = planned;
    const char *heading = report_text(report, "%ss", text_capitalised(sets->unit).text);
    value_type *rolls = report_column(report, table, heading, "rolls", ITEM_MAIN);
    table_reserve(table, value_count(goal));
    for (size_t row = 0; row < table->row_count; row++) {
        rolls[row] = value_count(stages[row]);
    }
    for (size_t i = 0; i < count; i++) {
        add_columns(report, table, &sets[i], stages, series != NULL ? series[i].tag : NULL, i);
    }
    size_t row = report_select(report, table->row_count, NO_ROW);
    if (count == 1 && table->row_count > 0) {
        say_stage(report, sets, stages[row]);
    }
    add_chart(report, sets, count, series, goal);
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
