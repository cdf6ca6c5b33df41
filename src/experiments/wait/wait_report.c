#include "boxcars/engine/sentences.h"
#include "boxcars/engine/totals_table.h"
#include "boxcars/experiments/wait/wait.h"
#include "boxcars/support/number.h"

#include <math.h>

enum { MOST_DUE_ROWS = 11, MOST_FRACTION_BITS = 200000 };

/* A stretch of waits: longer than `after` rolls and, unless it is open, no longer than `until`. */
typedef struct {
    uint64_t after;
    uint64_t until;
    bool is_open;
    uint64_t count;
} stretch_type;

typedef struct {
    waiting_type *waiting;
    accumulate_kind accumulate;
    uint64_t waits;
} groups_type;

static stretch_type stretch_of(const groups_type *groups, size_t row, accumulate_kind accumulate) {
    const waiting_type *waiting = groups->waiting;
    size_t first = accumulate == ACCUMULATE_AT_MOST ? 0 : row;
    size_t end = accumulate == ACCUMULATE_AT_LEAST ? waiting->group_count : row + 1;
    stretch_type stretch = {first * waiting->width, end * waiting->width,
                            end == waiting->group_count, 0};
    for (size_t group = first; group < end; group++) {
        stretch.count += counter_value(&waiting->groups[group]);
    }
    return stretch;
}

static chance_type chance_of_stretch(const waiting_type *waiting, stretch_type stretch) {
    if (waiting->chance == 1 || (stretch.after == 0 && stretch.is_open)) {
        return (chance_type){.value = stretch.after == 0};
    }
    double reaches = exp((double)stretch.after * waiting->log_miss);
    double ends =
        stretch.is_open ? 1 : -expm1((double)(stretch.until - stretch.after) * waiting->log_miss);
    return chance_between(reaches * ends);
}

static stretch_type shown_stretch(const groups_type *groups, size_t row) {
    return stretch_of(groups, row, groups->accumulate);
}

static value_type from_cell(void *source, size_t row) {
    return value_count(shown_stretch(source, row).after + 1);
}

static value_type to_cell(void *source, size_t row) {
    stretch_type stretch = shown_stretch(source, row);
    return stretch.is_open ? (value_type){.kind = VALUE_NONE} : value_count(stretch.until);
}

static value_type odds_cell(void *source, size_t row) {
    return value_chance(
        chance_of_stretch(((groups_type *)source)->waiting, shown_stretch(source, row)));
}

static value_type count_cell(void *source, size_t row) {
    return value_count(shown_stretch(source, row).count);
}

static value_type actual_cell(void *source, size_t row) {
    return value_share(shown_stretch(source, row).count, ((groups_type *)source)->waits);
}

/* miss^after - miss^until, unless that would run to tens of thousands of digits. */
static value_type fraction_cell(void *source, size_t row) {
    waiting_type *waiting = ((groups_type *)source)->waiting;
    mpz_srcptr all = waiting->counted.distribution.all;
    stretch_type stretch = shown_stretch(source, row);
    if (stretch.until > MOST_FRACTION_BITS / mpz_sizeinbase(all, 2)) {
        return (value_type){.kind = VALUE_NONE};
    }
    mpz_t misses;
    mpz_init(misses);
    mpz_sub(misses, all, waiting->ways);
    mpz_pow_ui(waiting->numerator, misses, (unsigned long)stretch.after);
    mpz_pow_ui(waiting->denominator, all, (unsigned long)(stretch.until - stretch.after));
    mpz_mul(waiting->numerator, waiting->numerator, waiting->denominator);
    if (!stretch.is_open) {
        mpz_pow_ui(misses, misses, (unsigned long)stretch.until);
        mpz_sub(waiting->numerator, waiting->numerator, misses);
    }
    mpz_pow_ui(waiting->denominator, all, (unsigned long)stretch.until);
    mpz_clear(misses);
    return value_fraction(waiting->numerator, waiting->denominator);
}

static const char *label_of(report_type *report, stretch_type stretch) {
    phrase_type from = number_grouped(stretch.after + 1);
    if (stretch.is_open) {
        return report_text(report, "%s or more", from.text);
    }
    return stretch.until == stretch.after + 1
               ? report_text(report, "%s", from.text)
               : report_text(report, "%s to %s", from.text, number_grouped(stretch.until).text);
}

static void add_columns(table_type *table, groups_type *groups, bool is_json,
                        bool shows_fractions) {
    table_add(table, (column_type){NULL, "from", from_cell, groups, false});
    table_add(table, (column_type){NULL, "to", to_cell, groups, false});
    table_add(table,
              (column_type){"Odds", is_json ? "probability" : "odds", odds_cell, groups, true});
    table_add(table, is_json ? (column_type){NULL, "count", count_cell, groups, false}
                             : (column_type){"Actual", "actual", actual_cell, groups, false});
    if (shows_fractions) {
        table_add(table, (column_type){"Fraction", "fraction", fraction_cell, groups, true});
    }
}

/* Returns the series' chances, for the caller to fill in. */
static double *start_chart(report_type *report, const groups_type *groups, const char *title,
                           int64_t first) {
    const waiting_type *waiting = groups->waiting;
    table_type *table = &report->tables[0];
    int64_t *positions = report_allocate(report, table->row_count, sizeof *positions);
    double *chances = report_allocate(report, table->row_count, sizeof *chances);
    for (size_t row = 0; row < table->row_count; row++) {
        positions[row] = first + (int64_t)(row * waiting->width);
    }
    table->positions = positions;
    chart_type *chart = report_chart(report, CHART_HISTOGRAM, title);
    chart->series[chart->series_count++] = (series_type){
        "actual", table->row_count, positions, chances, waiting->groups, groups->waits, NULL};
    chart->up = "share of the waits";
    chart->group = waiting->width;
    chart->has_selection = true;
    chart->selection = positions[report_select(report, table->row_count, 0)];
    return chances;
}

static void report_lengths(report_type *report, groups_type *groups) {
    static const char *const titles[] = {"Length of the wait", "At least this long",
                                         "At most this long"};
    static const char *const meanings[] = {"this many rolls", "this many rolls or more",
                                           "this many rolls or fewer"};
    table_type *table = report_table(report, NULL, groups->waiting->group_count);
    value_type *labels = report_column(report, table, (column_type){.heading = "Rolls"});
    add_columns(table, groups, false, report->viewing.shows_fractions);
    double *chances = start_chart(report, groups, titles[groups->accumulate], 1);
    for (size_t row = 0; row < table->row_count; row++) {
        labels[row] = value_text(label_of(report, shown_stretch(groups, row)));
        chances[row] =
            chance_of_stretch(groups->waiting, stretch_of(groups, row, ACCUMULATE_NONE)).value;
    }
    report->charts[0].accumulate = groups->accumulate;
    report->charts[0].across = "rolls in one wait";
    report->charts[0].is_open_ended = true;
    report->caption =
        report_text(report, "Bars show how many waits took %s%s.", meanings[groups->accumulate],
                    report->viewing.hides_odds ? "" : "; marks show the odds");
}

/* Of the waits that got this far, how many ended next? */
static void report_due(report_type *report, groups_type *groups) {
    const waiting_type *waiting = groups->waiting;
    table_type *table =
        report_table(report, NULL, SMALLER(waiting->group_count - 1, MOST_DUE_ROWS));
    value_type *misses =
        report_column(report, table, (column_type){.heading = "Misses", .key = "misses"});
    value_type *reached =
        report_column(report, table, (column_type){.heading = "Waits", .key = "waits"});
    value_type *odds = report_column(
        report, table, (column_type){.heading = "Odds", .key = "odds", .is_odds = true});
    value_type *actual =
        report_column(report, table, (column_type){.heading = "Actual", .key = "actual"});
    uint64_t *trials = report_allocate(report, table->row_count, sizeof *trials);
    double *chances = start_chart(report, groups, "Is it due?", 0);
    chance_type chance = chance_of_stretch(waiting, stretch_of(groups, 0, ACCUMULATE_NONE));
    for (size_t row = 0; row < table->row_count; row++) {
        trials[row] = stretch_of(groups, row, ACCUMULATE_AT_LEAST).count;
        chances[row] = chance.value;
        misses[row] = value_count(row * waiting->width);
        reached[row] = value_count(trials[row]);
        odds[row] = value_chance(chance);
        actual[row] = value_share(counter_value(&waiting->groups[row]), trials[row]);
    }
    report_figure(report, "misses", number_grouped((table->row_count - 1) * waiting->width));
    report_figure(report, "after misses", chance_percent(actual[table->row_count - 1].chance, 2));
    report_figure(report, "at once", chance_percent(actual[0].chance, 2));
    report->charts[0].series[0].trials_at = trials;
    report->charts[0].across = "misses so far";
    report->caption =
        report_text(report, "Of the waits with this many misses, bars show how many ended %s.",
                    waiting->width == 1
                        ? "next roll"
                        : text_phrase("within %s rolls", number_grouped(waiting->width).text).text);
}

static void report_findings(const run_type *run, report_type *report, double average) {
    static const unsigned percents[] = {50, 90, 99};
    const waiting_type *waiting = run->state;
    mpz_srcptr all = waiting->counted.distribution.all;
    phrase_type mean =
        sentences_exactly(number_decimal(1 / waiting->chance, 2), all, waiting->ways);
    if (run->done > 0) {
        report_note(report, NOTE_ALWAYS, "The average wait was %s rolls, and the longest was %s.",
                    number_decimal(average, 2).text, number_grouped(waiting->longest).text);
    }
    phrase_type odds = waiting->chance < 0.0001 ? chance_one_in(chance_between(waiting->chance))
                                                : chance_percent(chance_of(waiting->ways, all), 2);
    report_note(report, NOTE_ODDS, "The odds give a mean wait of %s rolls: %s on each roll.",
                mean.text, odds.text);
    json_t *rolls_for = json_object();
    phrase_type needed[LENGTH_OF(percents)];
    for (size_t i = 0; i < LENGTH_OF(percents); i++) {
        uint64_t rolls = statistics_rolls_for(waiting->ways, all, percents[i]);
        needed[i] = i == 0 ? number_of(rolls, "roll") : number_grouped(rolls);
        json_object_set_new(rolls_for, text_phrase("%u", percents[i]).text,
                            report_json_count(rolls));
    }
    json_object_set_new(report->json, "rolls_for_percent", rolls_for);
    report_note(report, NOTE_ODDS, "A 50%% chance takes %s, 90%% takes %s and 99%% takes %s.",
                needed[0].text, needed[1].text, needed[2].text);
    sentences_notation(report, &waiting->counted);
    report_figure(report, "average", number_decimal(average, 2));
    report_figure(report, "longest", number_grouped(waiting->longest));
    report_figure(report, "mean", mean);
    report_figure(report, "odds", odds);
}

static void report_json(const run_type *run, report_type *report, groups_type *groups,
                        double average) {
    const waiting_type *waiting = run->state;
    const distribution_type *distribution = &waiting->counted.distribution;
    json_t *json = report->json;
    json_t *until = json_array();
    for (size_t row = 0; row < distribution->length && !report->viewing.is_for_screen; row++) {
        if (waiting->is_target[row]) {
            json_array_append_new(until, json_integer(distribution->totals[row]));
        }
    }
    json_object_set_new(json, "dice", report_json_text(waiting->counted.expression.text));
    json_object_set_new(json, "reading", json_string(report->subject));
    json_object_set_new(json, "until", until);
    json_object_set_new(json, "repeats", report_json_count(run->done));
    json_object_set_new(json, "fraction", report_json_fraction(waiting->ways, distribution->all));
    json_object_set_new(json, "mean", report_json_fraction(distribution->all, waiting->ways));
    json_object_set_new(json, "average", json_real(average));
    json_object_set_new(json, "longest", report_json_count(waiting->longest));
    add_columns(report_json_table(report, json, "waits", waiting->group_count), groups, true,
                report->viewing.shows_fractions);
}

void wait_report(run_type *run, report_type *report) {
    waiting_type *waiting = run->state;
    groups_type *groups = report_allocate(report, 1, sizeof *groups);
    *groups = (groups_type){waiting, totals_accumulation(report->viewing.view), run->done};
    double average = (double)(run->rolls - waiting->length) / fmax((double)run->done, 1);
    const char *until = report_keep(report, targets_text(&run->plan.until, true));
    sentences_stage(report, &waiting->counted);
    report->extent = report_text(report, "%s for %s", number_of(run->done, "wait").text, until);
    report->question = report_text(report, "How long does it take to roll %s?", until);
    report->method = report_text(
        report, "Boxcars rolled %s until the total was %s, and counted the rolls. It did that %s.",
        report->subject, until, number_of(run->done, "time").text);
    report->recent = waiting->length == 0 && run->done > 0
                         ? report_text(report, "%s came up after %s", until,
                                       number_of(waiting->last_length, "roll").text)
                         : report_text(report, "waiting for %s: %s so far", until,
                                       number_of(waiting->length, "roll").text);
    (report->viewing.view == VIEW_DUE ? report_due : report_lengths)(report, groups);
    report_json(run, report, groups, average);
    report_findings(run, report, average);
    report_option(report, "until", report_keep(report, targets_text(&run->plan.until, false)));
    report_count_option(report, "repeats", run->done);
    sentences_command_dice(report, &run->plan);
}
