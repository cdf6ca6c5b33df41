/* The last-digit view: how often does the total end in each digit? A whole view, to copy. */
#include "boxcars/charts/histogram.h"
#include "boxcars/engine/runs/run_parts.h"
#include "boxcars/support/number.h"

#include <stdlib.h>

enum { DIGITS = 10 };

/* Where each row lies along the chart, so that a click on a bar selects its row. */
static const int64_t POSITIONS[DIGITS] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};

typedef struct {
    value_type odds[DIGITS];
    double chances[DIGITS]; /* the odds again, as a chart wants them */
    counter_type counters[DIGITS];
    const char *fractions[DIGITS];
} digits_type;

static void add_up(const counted_rolls_type *counted, digits_type *digits, arena_type *memory) {
    const distribution_type *distribution = &counted->distribution;
    mpz_t ways[DIGITS];
    for (int digit = 0; digit < DIGITS; digit++) {
        mpz_init(ways[digit]);
    }
    for (size_t row = 0; row < distribution->length; row++) {
        int digit = abs((int)(distribution->totals[row] % DIGITS));
        mpz_add(ways[digit], ways[digit], distribution->weights.ways[row]);
        counter_add(&digits->counters[digit], tally_count(&counted->tally, row));
    }
    for (int digit = 0; digit < DIGITS; digit++) {
        digits->odds[digit] = value_ratio(ways[digit], distribution->all);
        digits->chances[digit] = chance_as_double(digits->odds[digit].chance);
        digits->fractions[digit] =
            arena_keep(memory, chance_fraction(ways[digit], distribution->all));
        mpz_clear(ways[digit]);
    }
}

static void add_table(report_type *report, const digits_type *digits, uint64_t rolls) {
    table_type *table = report_table(report, DIGITS);
    table->positions = POSITIONS;
    value_type *names = report_column(report, table, "Digit", "digit", ITEM_MAIN);
    value_type *odds = report_column(report, table, "Odds", "odds", ITEM_ODDS);
    value_type *actual = report_column(report, table, "Actual", "actual", ITEM_MAIN);
    table_reserve_share(table, report->stage.planned_trials);
    for (int digit = 0; digit < DIGITS; digit++) {
        names[digit] = value_total(digit);
        odds[digit] = digits->odds[digit];
        actual[digit] = value_share(counter_value(&digits->counters[digit]), rolls);
    }
    if (report->viewing.shows_fractions) {
        value_type *fractions = report_column(report, table, "Fraction", "fraction", ITEM_ODDS);
        for (int digit = 0; digit < DIGITS; digit++) {
            fractions[digit] = value_text(digits->fractions[digit]);
        }
    }
}

static void add_chart(report_type *report, const digits_type *digits, uint64_t rolls) {
    series_type series = {.length = DIGITS,
                          .positions = POSITIONS,
                          .chances = digits->chances,
                          .counters = digits->counters,
                          .trials = rolls};
    histogram_type *histogram = report_allocate(report, 1, sizeof *histogram);
    histogram->bars = (bars_type){
        .series = {series}, .series_count = 1, .across = "last digit", .is_pickable = true};
    histogram->trials_name = "rolls";
    chart_type chart = histogram_chart(histogram);
    chart.title = "The last digit of the total";
    chart.brief_title = "Last digit";
    chart.has_selection = true;
    chart.selection = POSITIONS[report->selected];
    report_chart(report, ITEM_MAIN, chart);
}

static void digits_report(const run_type *run, report_type *report) {
    uint64_t rolls = run->counted.tally.rolls;
    /* A chart is drawn after this returns, so its data must belong to the report. */
    digits_type *digits = report_allocate(report, 1, sizeof *digits);
    add_up(&run->counted, digits, &report->memory);
    add_table(report, digits, rolls);
    add_chart(report, digits, rolls);
    uint64_t count = counter_value(&digits->counters[report->selected]);
    report_say_selection(report, "%s ended in the digit %zu.", number_of(count, "total").text,
                         report->selected);
}

static rows_type digits_rows(const run_type *run, const viewing_type *viewing) {
    (void)run;
    (void)viewing;
    return (rows_type){.count = DIGITS, .opening = 0};
}

static void digits_json(const run_type *run, document_type *document) {
    digits_type digits = {0};
    add_up(&run->counted, &digits, &document->memory);
    json_t *counts = document_put(document->root, "last_digits", json_array());
    for (int digit = 0; digit < DIGITS; digit++) {
        document_count(counts, NULL, counter_value(&digits.counters[digit]));
    }
}

static const char *lack_of_digits(const run_type *run) {
    return run->counted.distribution.labels.kind == RESULT_NUMBER ? NULL : "whole numbers";
}

const view_type view_last_digit = {
    .name = "last-digit",
    .title = "Last digit",
    .arrangement = ARRANGEMENT_COLUMN,
    .report = digits_report,
    .rows = digits_rows,
    .rows_name = "digits",
    .json = digits_json,
    .lack = lack_of_digits,
};
