#include "boxcars/engine/sentences.h"
#include "boxcars/experiments/wait/wait.h"
#include "boxcars/support/number.h"

#include <math.h>

enum { MOST_DUE_ROWS = 11, MOST_FRACTION_BITS = 200000 };

const view_type view_due = {.name = "due", .has_own_rows = true};

static lengths_type shown_lengths(const wait_groups_type *groups, size_t row) {
    return wait_groups_lengths(groups, row, groups->accumulate);
}

static value_type from_cell(void *source, size_t row) {
    return value_count(shown_lengths(source, row).after + 1);
}

static value_type to_cell(void *source, size_t row) {
    lengths_type lengths = shown_lengths(source, row);
    return lengths.is_open ? (value_type){.kind = VALUE_NONE} : value_count(lengths.until);
}

static value_type odds_cell(void *source, size_t row) {
    return value_chance(
        wait_groups_chance(((wait_groups_type *)source)->wait, shown_lengths(source, row)));
}

static value_type count_cell(void *source, size_t row) {
    return value_count(shown_lengths(source, row).count);
}

static value_type actual_cell(void *source, size_t row) {
    return value_share(shown_lengths(source, row).count, ((wait_groups_type *)source)->waits);
}

/* miss^after - miss^until, unless that would run to tens of thousands of digits. */
static value_type fraction_cell(void *source, size_t row) {
    wait_type *wait = ((wait_groups_type *)source)->wait;

    lengths_type lengths = shown_lengths(source, row);
    if (lengths.until > MOST_FRACTION_BITS / mpz_sizeinbase(wait->all, 2)) {
        return (value_type){.kind = VALUE_NONE};
    }
    mpz_t misses;
    mpz_init(misses);
    mpz_sub(misses, wait->all, wait->ways);
    mpz_pow_ui(wait->numerator, misses, (unsigned long)lengths.after);
    mpz_pow_ui(wait->denominator, wait->all, (unsigned long)(lengths.until - lengths.after));
    mpz_mul(wait->numerator, wait->numerator, wait->denominator);
    if (!lengths.is_open) {
        mpz_pow_ui(misses, misses, (unsigned long)lengths.until);
        mpz_sub(wait->numerator, wait->numerator, misses);
    }
    mpz_pow_ui(wait->denominator, wait->all, (unsigned long)lengths.until);
    mpz_clear(misses);
    return value_fraction(wait->numerator, wait->denominator);
}

static const char *label_of(report_type *report, lengths_type lengths) {
    phrase_type from = number_grouped(lengths.after + 1);
    if (lengths.is_open) {
        return report_text(report, "%s or more", from.text);
    }
    return lengths.until == lengths.after + 1
               ? report_text(report, "%s", from.text)
               : report_text(report, "%s to %s", from.text, number_grouped(lengths.until).text);
}

static void add_columns(table_type *table, wait_groups_type *groups, bool is_json,
                        bool shows_fractions) {
    table_add(table, NULL, "from", ITEM_MAIN, from_cell, groups);
    table_add(table, NULL, "to", ITEM_MAIN, to_cell, groups);
    table_add(table, "Odds", is_json ? "probability" : "odds", ITEM_ODDS, odds_cell, groups);
    table_reserve_odds(table);
    table_add(table, "Actual", is_json ? "count" : "actual", ITEM_MAIN,
              is_json ? count_cell : actual_cell, groups);
    table_reserve_share(table);
    if (shows_fractions) {
        table_add(table, "Fraction", "fraction", ITEM_ODDS, fraction_cell, groups);
    }
}

/* A bar for each row of the table, from position `first` on. */
static chart_type make_chart(report_type *report, table_type *table, const wait_groups_type *groups,
                             int64_t first, const double *chances) {
    int64_t *positions = report_allocate(report, table->row_count, sizeof *positions);
    for (size_t row = 0; row < table->row_count; row++) {
        positions[row] = first + (int64_t)(row * groups->width);
    }
    table->positions = positions;
    return (chart_type){.trials_name = "waits",
                        .series = {{"actual", table->row_count, positions, chances,
                                    groups->counters, .trials = groups->waits}},
                        .series_count = 1,
                        .group = groups->width,
                        .is_pickable = true,
                        .has_selection = true,
                        .selection = positions[report_select(report, table->row_count, 0)]};
}

static void report_lengths(report_type *report, wait_groups_type *groups) {
    static const char *const titles[] = {"Rolls in each wait", "At least this long",
                                         "At most this long"};
    static const char *const meanings[] = {"", " or more", " or fewer"};
    table_type *table = report_table(report, groups->count);
    value_type *labels = report_column(report, table, "Rolls", NULL, ITEM_MAIN);
    add_columns(table, groups, false, report->viewing.shows_fractions);
    double *chances = report_allocate(report, table->row_count, sizeof *chances);
    for (size_t row = 0; row < table->row_count; row++) {
        labels[row] = value_text(label_of(report, shown_lengths(groups, row)));
        chances[row] =
            wait_groups_chance(groups->wait, wait_groups_lengths(groups, row, ACCUMULATE_NONE))
                .value;
    }
    chart_type chart = make_chart(report, table, groups, 1, chances);
    chart.title = titles[groups->accumulate];
    chart.caption = report_text(report, "Each wide bar is the waits that took this many rolls%s.",
                                meanings[groups->accumulate]);
    chart.across = "rolls in one wait";
    chart.accumulate = groups->accumulate;
    chart.is_open_ended = true;
    const wait_type *wait = groups->wait;
    if (report->viewing.moment == MOMENT_COUNTED && wait->length == 0 && groups->waits > 0) {
        report->lit = (size_t)SMALLER((wait->last_length - 1) / groups->width, groups->count - 1);
        chart.series[0].has_landed = true;
        chart.series[0].landed = table->positions[report->lit];
    }
    lengths_type selected = shown_lengths(groups, report->selected);
    phrase_type expected = text_phrase(
        "; the odds expect %s",
        sentences_expected(wait_groups_chance(wait, selected).value * (double)groups->waits).text);
    report->selection =
        groups->waits == 0
            ? NULL
            : report_text(report, "%s of %s took %s %s%s.", number_grouped(selected.count).text,
                          number_of(groups->waits, "wait").text, labels[report->selected].text,
                          selected.until == 1 ? "roll" : "rolls",
                          report->viewing.hides_odds ? "" : expected.text);
    report_chart(report, ITEM_MAIN, chart);
}

static size_t due_rows(const wait_groups_type *groups) {
    return SMALLER(groups->count - 1, MOST_DUE_ROWS);
}

/* Of the waits that got this far, how many ended next? */
static value_type ended_next(const wait_groups_type *groups, size_t row) {
    return value_share(counter_value(&groups->counters[row]),
                       wait_groups_lengths(groups, row, ACCUMULATE_AT_LEAST).count);
}

static void report_due(report_type *report, const wait_groups_type *groups) {
    const wait_type *wait = groups->wait;
    table_type *table = report_table(report, due_rows(groups));
    value_type *misses = report_column(report, table, "Misses", "misses", ITEM_MAIN);
    value_type *reached = report_column(report, table, "Waits", "waits", ITEM_MAIN);
    table_reserve(table, value_count(report->planned_trials));
    value_type *odds = report_column(report, table, "Odds", "odds", ITEM_ODDS);
    table_reserve_odds(table);
    value_type *actual = report_column(report, table, "Actual", "actual", ITEM_MAIN);
    table_reserve_share(table);
    uint64_t *trials = report_allocate(report, table->row_count, sizeof *trials);
    double *chances = report_allocate(report, table->row_count, sizeof *chances);
    chance_type chance = wait_groups_chance(wait, wait_groups_lengths(groups, 0, ACCUMULATE_NONE));
    for (size_t row = 0; row < table->row_count; row++) {
        trials[row] = wait_groups_lengths(groups, row, ACCUMULATE_AT_LEAST).count;
        chances[row] = chance.value;
        misses[row] = value_count(row * groups->width);
        reached[row] = value_count(trials[row]);
        odds[row] = value_chance(chance);
        actual[row] = ended_next(groups, row);
    }
    phrase_type within = text_phrase("within %s rolls", number_grouped(groups->width).text);
    chart_type chart = make_chart(report, table, groups, 0, chances);
    chart.title = groups->width == 1 ? "Waits that ended next roll" : "Waits that ended soon after";
    report->selection =
        report_text(report, "After %s %s, %s of %s ended %s.",
                    number_grouped(report->selected * groups->width).text,
                    report->selected * groups->width == 1 ? "miss" : "misses",
                    number_grouped(counter_value(&groups->counters[report->selected])).text,
                    number_of(trials[report->selected], "wait").text,
                    groups->width == 1 ? "on the next roll" : within.text);
    chart.caption =
        report_text(report, "Of the waits with this many misses, bars show how many ended %s.",
                    groups->width == 1 ? "next roll" : within.text);
    chart.across = "misses so far";
    chart.series[0].trials_at = trials;
    report_chart(report, ITEM_MAIN, chart);
}

static double average_of(const run_type *run) {
    const wait_type *wait = run->state;
    return (double)(run->rolls - wait->length) / fmax((double)run->done, 1);
}

static phrase_type mean_of(const wait_type *wait) {
    return sentences_exactly(number_decimal(1 / wait->chance, 2), wait->all, wait->ways);
}

static phrase_type odds_of(const wait_type *wait) {
    return wait->chance < 0.0001 ? chance_one_in(chance_between(wait->chance))
                                 : chance_percent(chance_of(wait->ways, wait->all), 2);
}

static uint64_t rolls_for(const wait_type *wait, unsigned percent) {
    return statistics_rolls_for(wait->ways, wait->all, percent);
}

void wait_report(const run_type *run, report_type *report) {
    const wait_type *wait = run->state;
    const char *until = arena_keep(&report->memory, targets_text(&wait->parameters.until, true));
    report->extent = report_text(report, "%s for %s", number_of(run->done, "wait").text, until);
    report->question = report_text(report, "How long does it take to roll %s?", until);
    report->method = report_text(
        report, "Boxcars rolled %s until the total was %s, and counted the rolls. It did that %s.",
        run->counted.words, until, number_of(run->done, "time").text);

    report->aim = report_text(report, "until %s", until);
    report->status[0] =
        wait->length == 0 && run->done > 0 && report->viewing.moment != MOMENT_THROWN
            ? report_text(report, "came up after %s", number_of(wait->last_length, "roll").text)
            : report_text(report, "roll %s of this wait",
                          number_grouped(
                              LARGER(wait->length + (report->viewing.moment == MOMENT_THROWN), 1))
                              .text);
    wait_groups_type *groups = wait_groups_make(run, report->viewing.view, &report->memory);
    if (report->viewing.hides_odds) {
        wait_groups_hide_odds(groups, &report->memory);
    }
    if (report->viewing.view == &view_due) {
        report_due(report, groups);
    } else {
        report_lengths(report, groups);
    }
    if (run->done > 0) {
        sentences_footnote(report, average_of(run), 1 / wait->chance);
        report_say(report, ITEM_MAIN, "The average wait was %s rolls, and the longest was %s.",
                   number_decimal(average_of(run), 2).text, number_grouped(wait->longest).text);
    }
    report_say(report, ITEM_ODDS, "The odds give a mean wait of %s rolls: %s on each roll.",
               mean_of(wait).text, odds_of(wait).text);
    report_say(report, ITEM_ODDS, "A 50%% chance takes %s, 90%% takes %s and 99%% takes %s.",
               number_of(rolls_for(wait, 50), "roll").text,
               number_grouped(rolls_for(wait, 90)).text, number_grouped(rolls_for(wait, 99)).text);
    sentences_notation(report, &run->counted, true);
}

void wait_json(const run_type *run, document_type *document) {
    const wait_type *wait = run->state;
    const distribution_type *distribution = &run->counted.distribution;
    json_t *root = document->root;
    document_text(root, "dice", run->counted.expression.text);
    document_text(root, "reading", run->counted.words);
    json_t *until = document_put(root, "until", json_array());
    for (size_t row = 0; row < distribution->length; row++) {
        if (wait->is_target[row]) {
            document_put(until, NULL, json_integer(distribution->totals[row]));
        }
    }
    document_count(root, "repeats", run->done);
    document_fraction(root, "fraction", wait->ways, wait->all);
    document_fraction(root, "mean", wait->all, wait->ways);
    document_put(root, "average", json_real(average_of(run)));
    document_count(root, "longest", wait->longest);
    add_columns(document_table(document, root, "waits", wait->group_count),
                wait_groups_make(run, document->viewing.view, &document->memory), true,
                document->viewing.shows_fractions);
    json_t *needed = document_put(root, "rolls_for_percent", json_object());
    document_count(needed, "50", rolls_for(wait, 50));
    document_count(needed, "90", rolls_for(wait, 90));
    document_count(needed, "99", rolls_for(wait, 99));
}

void wait_figures(const run_type *run, json_t *figures) {
    const wait_type *wait = run->state;
    const wait_groups_type groups = {run->state, .width = wait->width, wait->group_count,
                                     wait->groups};
    size_t last = due_rows(&groups) - 1;
    document_text(figures, "average", number_decimal(average_of(run), 2).text);
    document_text(figures, "longest", number_grouped(wait->longest).text);
    document_text(figures, "mean", mean_of(wait).text);
    document_text(figures, "odds", odds_of(wait).text);
    document_text(figures, "misses", number_grouped(last * wait->width).text);
    document_text(figures, "after misses",
                  chance_percent(ended_next(&groups, last).chance, 2).text);
    document_text(figures, "at once", chance_percent(ended_next(&groups, 0).chance, 2).text);
}
