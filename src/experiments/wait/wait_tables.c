/* The tables and charts of Wait: how long the waits were, and whether a long one is due to end. */
#include "boxcars/experiments/wait/wait.h"
#include "boxcars/support/number.h"
#include "boxcars/views/sentences.h"

enum { MOST_DUE_ROWS = 11 };

const view_type view_due = {.name = "due", .own_rows = "misses"};

static span_type shown_span(const wait_groups_type *groups, size_t row) {
    return wait_groups_span(groups, row, groups->accumulate);
}

static value_type from_cell(void *source, size_t row) {
    return value_count(shown_span(source, row).from);
}

static value_type to_cell(void *source, size_t row) {
    span_type span = shown_span(source, row);
    return span.is_open ? (value_type){.kind = VALUE_NONE} : value_count(span.to);
}

static value_type odds_cell(void *source, size_t row) {
    const wait_groups_type *groups = source;
    return value_chance(wait_groups_chance(groups, row, groups->accumulate));
}

static value_type count_cell(void *source, size_t row) {
    const wait_groups_type *groups = source;
    return value_count(wait_groups_count(groups, row, groups->accumulate));
}

static value_type actual_cell(void *source, size_t row) {
    const wait_groups_type *groups = source;
    return value_share(wait_groups_count(groups, row, groups->accumulate), groups->waits);
}

static value_type fraction_cell(void *source, size_t row) {
    wait_type *wait = ((wait_groups_type *)source)->wait;
    return waiting_fraction(&wait->odds, shown_span(source, row), wait->fraction)
               ? value_fraction(mpq_numref(wait->fraction), mpq_denref(wait->fraction))
               : (value_type){.kind = VALUE_NONE};
}

static phrase_type label_of(span_type span) {
    phrase_type from = number_grouped(span.from);
    if (span.is_open) {
        return text_phrase("%s or more", from.text);
    }
    return span.to == span.from ? from
                                : text_phrase("%s to %s", from.text, number_grouped(span.to).text);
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
    size_t opening = 0; /* two in a row cannot take one roll */
    while (!report->viewing.hides_odds && opening + 1 < table->row_count && chances[opening] == 0) {
        opening++;
    }
    return (chart_type){.trials_name = "waits",
                        .series = {{"actual", table->row_count, positions, chances,
                                    groups->counters, .trials = groups->waits}},
                        .series_count = 1,
                        .group = groups->width,
                        .is_pickable = true,
                        .has_selection = true,
                        .selection = positions[report_select(report, table->row_count, opening)]};
}

static const char *describe_selection(report_type *report, const wait_groups_type *groups,
                                      const char *label) {
    const char *unit = groups->wait->unit;
    size_t row = report->selected;
    span_type span = shown_span(groups, row);
    double expected =
        wait_groups_chance(groups, row, groups->accumulate).value * (double)groups->waits;
    return report_text(
        report, "%s of %s took %s %s%s.",
        number_grouped(wait_groups_count(groups, row, groups->accumulate)).text,
        number_of(groups->waits, "wait").text, label,
        span.from == 1 && span.to == 1 && !span.is_open ? unit : number_plural(unit).text,
        report->viewing.hides_odds
            ? ""
            : text_phrase("; the odds expect %s", sentences_expected(expected).text).text);
}

static void report_lengths(report_type *report, wait_groups_type *groups) {
    static const char *const meanings[] = {"", " or more", " or fewer"};
    const wait_type *wait = groups->wait;
    phrase_type units = number_plural(wait->unit);
    const char *heading = report_text(report, "%s", text_capitalised(units.text).text);
    const char *titles[] = {report_text(report, "%s in each wait", heading), "At least this long",
                            "At most this long"};
    table_type *table = report_table(report, groups->count);
    value_type *labels = report_column(report, table, heading, NULL, ITEM_MAIN);
    add_columns(table, groups, false, report->viewing.shows_fractions);
    double *chances = report_allocate(report, table->row_count, sizeof *chances);
    for (size_t row = 0; row < table->row_count; row++) {
        labels[row] = value_text(report_text(report, "%s", label_of(shown_span(groups, row)).text));
        chances[row] = wait_groups_chance(groups, row, ACCUMULATE_NONE).value;
    }
    chart_type chart = make_chart(report, table, groups, (int64_t)wait->odds.least, chances);
    chart.title = titles[groups->accumulate];
    chart.caption = report_text(report, "Each wide bar is the waits that took this many %s%s.",
                                units.text, meanings[groups->accumulate]);
    chart.across = report_text(report, "%s in one wait", units.text);
    chart.accumulate = groups->accumulate;
    chart.is_open_ended = true;
    if (report->viewing.moment == MOMENT_COUNTED && wait->current.goes == 0 && groups->waits > 0) {
        report->lit = (size_t)SMALLER((wait->last_length - wait->odds.least) / groups->width,
                                      groups->count - 1);
        chart.series[0].has_landed = true;
        chart.series[0].landed = table->positions[report->lit];
    }
    if (groups->waits > 0) {
        report->selection = describe_selection(report, groups, labels[report->selected].text);
    }
    report_chart(report, ITEM_MAIN, chart);
}

static chance_type chance_of_ending_next(const wait_groups_type *groups, size_t row) {
    /* Dice have no memory, so with a single aim every row is exactly the first. */
    row = wait_aim_is_single(&groups->wait->aim) ? 0 : row;
    chance_type ends = wait_groups_chance(groups, row, ACCUMULATE_NONE);
    if (ends.value == 0 || wait_groups_chance(groups, row + 1, ACCUMULATE_AT_LEAST).value == 0) {
        return (chance_type){.value = ends.value > 0};
    }
    return chance_between(ends.value / wait_groups_chance(groups, row, ACCUMULATE_AT_LEAST).value);
}

static void describe_due(report_type *report, const wait_groups_type *groups, chart_type *chart) {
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
    chart->title = report_text(report, "Waits that ended %s", is_next ? soon.text : "soon after");
    chart->caption =
        report_text(report, "Of the waits with this many %s, bars show how many ended %s.",
                    number_plural(noun).text, soon.text);
    chart->across = report_text(report, "%s so far", number_plural(noun).text);
    size_t row = report->selected;
    report->selection = report_text(
        report, "After %s, %s of %s ended %s%s.", number_of(row * groups->width, noun).text,
        number_grouped(counter_value(&groups->counters[row])).text,
        number_of(wait_groups_count(groups, row, ACCUMULATE_AT_LEAST), "wait").text,
        is_next && wait->odds.least > 0 ? "on the " : "", soon.text);
}

static void report_due(report_type *report, const wait_groups_type *groups) {
    table_type *table = report_table(report, SMALLER(groups->count - 1, MOST_DUE_ROWS));
    value_type *misses =
        report_column(report, table, wait_aim_is_single(&groups->wait->aim) ? "Misses" : "So far",
                      "misses", ITEM_MAIN);
    value_type *reached = report_column(report, table, "Waits", "waits", ITEM_MAIN);
    table_reserve(table, value_count(report->planned_trials));
    value_type *odds = report_column(report, table, "Odds", "odds", ITEM_ODDS);
    table_reserve_odds(table);
    value_type *actual = report_column(report, table, "Actual", "actual", ITEM_MAIN);
    table_reserve_share(table);
    uint64_t *trials = report_allocate(report, table->row_count, sizeof *trials);
    double *chances = report_allocate(report, table->row_count, sizeof *chances);
    for (size_t row = 0; row < table->row_count; row++) {
        trials[row] = wait_groups_count(groups, row, ACCUMULATE_AT_LEAST);
        misses[row] = value_count(row * groups->width);
        reached[row] = value_count(trials[row]);
        odds[row] = value_chance(chance_of_ending_next(groups, row));
        actual[row] = value_share(counter_value(&groups->counters[row]), trials[row]);
        chances[row] = odds[row].chance.value;
    }
    chart_type chart = make_chart(report, table, groups, 0, chances);
    describe_due(report, groups, &chart);
    chart.series[0].trials_at = trials;
    report_chart(report, ITEM_MAIN, chart);
}

void wait_tables_report(const run_type *run, report_type *report) {
    wait_groups_type *groups = report_allocate(report, 1, sizeof *groups);
    *groups = wait_groups_usual(run, report->viewing.view->accumulate);
    if (report->viewing.hides_odds) {
        wait_groups_hide_odds(groups, &report->memory);
    }
    if (report->viewing.view == &view_due) {
        report_due(report, groups);
    } else {
        report_lengths(report, groups);
    }
}

void wait_tables_json(const run_type *run, document_type *document) {
    wait_groups_type *groups = arena_allocate(&document->memory, 1, sizeof *groups);
    *groups = wait_groups_usual(run, document->viewing.view->accumulate);
    add_columns(document_table(document, document->root, "waits", groups->count), groups, true,
                document->viewing.shows_fractions);
}

void wait_tables_count_results(const run_type *run, result_counts_type *results) {
    wait_groups_type groups = wait_groups_usual(run, ACCUMULATE_NONE);
    *results = (result_counts_type){.heading = "wait"};
    for (size_t row = 0; row < groups.count; row++) {
        result_counts_add(results, label_of(shown_span(&groups, row)).text,
                          counter_value(&groups.counters[row]));
    }
}
