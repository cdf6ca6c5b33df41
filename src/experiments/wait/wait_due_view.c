/* Is a long wait due to end? Of the waits that got so far, how many ended next. */
#include "boxcars/core/odds/totals.h"
#include "boxcars/experiments/wait/wait.h"
#include "boxcars/support/number.h"

enum { MOST_ROWS = 11 };

static chance_type chance_of_ending_next(const wait_groups_type *groups, size_t row) {
    /* Dice have no memory, so with a single aim every row is exactly the first. */
    row = wait_aim_is_single(&groups->wait->aim) ? 0 : row;
    chance_type ends = wait_groups_chance(groups, row, ACCUMULATE_NONE);
    if (ends.value == 0) {
        return chance_all_or_nothing(false);
    }
    if (wait_groups_chance(groups, row + 1, ACCUMULATE_AT_LEAST).value == 0) {
        return chance_all_or_nothing(true); /* no wait can be longer */
    }
    return chance_between(ends.value / wait_groups_chance(groups, row, ACCUMULATE_AT_LEAST).value);
}

/* The same, with its fraction if the reader wants that and it is short. */
static value_type odds_of_ending_next(const report_type *report, wait_groups_type groups,
                                      size_t row) {
    value_type odds = value_chance(chance_of_ending_next(&groups, row));
    row = wait_aim_is_single(&groups.wait->aim) ? 0 : row;
    groups.accumulate = ACCUMULATE_NONE;
    short_fraction_type ends = wait_tables_odds(report, &groups, row).short_fraction;
    groups.accumulate = ACCUMULATE_AT_LEAST;
    short_fraction_type reaches = wait_tables_odds(report, &groups, row).short_fraction;
    if (ends.whole > 0 && reaches.part > 0) {
        /* Both are in their lowest terms, so only tops and only bottoms can cancel. */
        uint64_t tops = totals_common_stride(ends.part, reaches.part);
        uint64_t bottoms = totals_common_stride(ends.whole, reaches.whole);
        uint64_t whole = 0;
        if (!__builtin_mul_overflow(ends.whole / bottoms, reaches.part / tops, &whole)) {
            odds.short_fraction.part = ends.part / tops * (reaches.whole / bottoms);
            odds.short_fraction.whole = whole;
        }
    }
    return odds;
}

/* The last group has no end, so it has no row. */
static size_t count_rows(const wait_groups_type *groups) {
    return SMALLER(groups->count - 1, MOST_ROWS);
}

/* The view opens on the first row after which a wait can end. */
static rows_type due_rows(const run_type *run, const viewing_type *viewing) {
    arena_type memory = {0};
    wait_groups_type groups = wait_groups_shown(run, viewing, &memory);
    rows_type rows = {.count = count_rows(&groups), .opening = 0};
    while (!viewing->hides_odds && rows.opening + 1 < rows.count &&
           chance_of_ending_next(&groups, rows.opening).value == 0) {
        rows.opening++;
    }
    arena_free(&memory);
    return rows;
}

static void add_chart_and_selection(report_type *report, const wait_groups_type *groups,
                                    histogram_type *histogram) {
    const wait_type *wait = groups->wait;
    const char *noun = wait_aim_is_single(&wait->aim) ? "miss" : wait->unit;
    bool is_next = groups->width == 1;
    phrase_type soon = is_next
                           ? text_phrase("next %s", wait->unit)
                           : text_phrase("within %s", number_of(groups->width, wait->unit).text);
    /* A loop that tests before its first pass can end with no further one. */
    if (wait->odds.least == 0) {
        soon = is_next ? text_phrase("there")
                       : text_phrase("within %s more", number_grouped(groups->width - 1).text);
    }
    histogram->bars.across = report_text(report, "%s so far", number_plural(noun).text);
    chart_type chart = histogram_chart(histogram);
    chart.title = report_text(report, "Waits that ended %s", is_next ? soon.text : "soon after");
    chart.caption =
        report_text(report, "Of the waits with this many %s, bars show how many ended %s.",
                    number_plural(noun).text, soon.text);
    size_t row = report->selected;
    chart.has_selection = true;
    chart.selection = histogram->bars.series[0].positions[row];
    report_chart(report, ITEM_MAIN, chart);
    report_say_selection(
        report, "After %s, %s of %s ended %s%s.", number_of(row * groups->width, noun).text,
        number_grouped(counter_value(&groups->counters[row])).text,
        number_of(wait_groups_count(groups, row, ACCUMULATE_AT_LEAST), "wait").text,
        is_next && wait->odds.least > 0 ? "on the " : "", soon.text);
}

static void due_report(const run_type *run, report_type *report) {
    wait_groups_type *groups = report_allocate(report, 1, sizeof *groups);
    *groups = wait_groups_shown(run, &report->viewing, &report->memory);
    table_type *table = report_table(report, count_rows(groups));
    value_type *misses =
        report_column(report, table, wait_aim_is_single(&groups->wait->aim) ? "Misses" : "So far",
                      "misses", ITEM_MAIN);
    value_type *reached = report_column(report, table, "Waits", "waits", ITEM_MAIN);
    table_reserve(table, value_count(report->stage.planned_trials));
    value_type *odds = report_column(report, table, "Odds", "odds", ITEM_ODDS);
    table_reserve_odds(table);
    value_type *actual = report_column(report, table, "Actual", "actual", table_share_flags(table));
    table_reserve_share(table, report->stage.planned_trials);
    uint64_t *trials = report_allocate(report, table->row_count, sizeof *trials);
    double *chances = report_allocate(report, table->row_count, sizeof *chances);
    for (size_t row = 0; row < table->row_count; row++) {
        trials[row] = wait_groups_count(groups, row, ACCUMULATE_AT_LEAST);
        misses[row] = value_count(row * groups->width);
        reached[row] = value_count(trials[row]);
        odds[row] = odds_of_ending_next(report, *groups, row);
        actual[row] = value_share(counter_value(&groups->counters[row]), trials[row]);
        chances[row] = odds[row].chance.value;
    }
    histogram_type *histogram = wait_tables_histogram(report, table, groups, 0, chances);
    histogram->bars.series[0].trials_at = trials;
    add_chart_and_selection(report, groups, histogram);
}

const view_type view_wait_due = {
    .name = "due",
    .title = "Is it due?",
    .purpose = "It shows how often a wait ended straight after so many misses.",
    .arrangement = ARRANGEMENT_COLUMN,
    .report = due_report,
    .rows = due_rows,
    .rows_name = "misses",
};
