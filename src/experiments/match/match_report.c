#include "boxcars/experiments/match/match.h"
#include "boxcars/support/number.h"

static const char *const KEYS[SAME_KINDS] = {"same_total", "same_roll", "same_order"};
static const char *const LABELS[SAME_KINDS] = {"Same total", "Same roll", "Same order"};

const view_type view_repeats = {.name = "repeats", .has_own_rows = true};

static void show_player(const run_type *run, report_type *report, const char *name,
                        const pair_of_dice_type *pair) {
    one_roll_type *roll = report_allocate(report, 1, sizeof *roll);
    *roll = run->counted.last;
    one_roll_show_pair(roll, pair);
    report->shown_rolls[report->shown_roll_count++] = (shown_roll_type){name, roll};
}

static void report_last_roll(const run_type *run, report_type *report) {
    const match_type *match = run->state;
    show_player(run, report, "George", &match->george);
    show_player(run, report, "Sally", &match->sally);
    if (run->rolls == 0) {
        return;
    }
    int george = pair_of_dice_total(&match->george);
    int sally = pair_of_dice_total(&match->sally);
    const char *verdict = george == sally ? "same total" : "no match";
    report->headline = report_text(
        report, "%d and %d: %s", george, sally,
        pair_of_dice_is_same_roll(&match->george, &match->sally) ? "same roll" : verdict);
    uint64_t repeat = (run->rolls - 1) / match->parameters.rolls;
    report->recent =
        report_text(report, "%s in %s",
                    number_of(counter_value(&match->same[SAME_TOTAL][repeat]), "same total").text,
                    number_of(run->rolls - repeat * match->parameters.rolls, "roll").text);
}

static void report_summary(const run_type *run, report_type *report, const spread_type *spreads) {
    const match_type *match = run->state;
    table_type *table = report_table(report, SAME_KINDS);
    table->is_summary = true;
    table->percent_decimals = spreads[SAME_ROLL].chance < 0.001 ? 4 : 2;
    value_type *label = report_column(report, table, "Match", "match", ITEM_MAIN);
    value_type *lowest = report_column(report, table, "Lowest", "lowest", ITEM_MAIN);
    value_type *highest = report_column(report, table, "Highest", "highest", ITEM_MAIN);
    value_type *average = report_column(report, table, "Average", "average", ITEM_MAIN);
    value_type *expected = report_column(report, table, "Expected", "expected", ITEM_ODDS);
    value_type *odds = report_column(report, table, "Odds", "odds", ITEM_ODDS);
    value_type *ways = report_column(report, table, "Ways", "ways", ITEM_ODDS);
    value_type *fraction = report->viewing.shows_fractions
                               ? report_column(report, table, "Fraction", "fraction", ITEM_ODDS)
                               : NULL;
    for (int kind = 0; kind < SAME_KINDS; kind++) {
        label[kind] = value_text(LABELS[kind]);
        if (run->done > 0) {
            lowest[kind] = value_count(spreads[kind].lowest);
            highest[kind] = value_count(spreads[kind].highest);
            average[kind] = value_decimal(spreads[kind].average);
        }
        expected[kind] = value_decimal(spreads[kind].expected);
        odds[kind] = value_chance(chance_of(match->ways[kind], match->all));
        ways[kind] = value_text(
            report_text(report, "%lu/%lu", mpz_get_ui(match->ways[kind]), mpz_get_ui(match->all)));
        if (fraction != NULL) {
            fraction[kind] = value_fraction(match->ways[kind], match->all);
        }
    }
}

static value_type number_cell(void *source, size_t row) {
    (void)source;
    return value_count(row + 1);
}

static value_type count_cell(void *source, size_t row) {
    return value_count(counter_value((counter_type *)source + row));
}

static void report_repeats(const run_type *run, report_type *report) {
    static const char *const brief_labels[SAME_KINDS] = {"Total", "Roll", "Order"};
    counter_type *const *same = ((const match_type *)run->state)->same;
    table_type *table = report_table(report, (size_t)run->done);
    table_add(table, "Repeat", "repeat", ITEM_MAIN, number_cell, NULL);
    for (int kind = 0; kind < SAME_KINDS; kind++) {
        table_add(table, brief_labels[kind], NULL, ITEM_LIVE, count_cell, same[kind]);
        table_add(table, LABELS[kind], KEYS[kind], ITEM_DETAIL, count_cell, same[kind]);
    }
    if (run->done > 0) {
        size_t row = report_select(report, (size_t)run->done, 0);
        report_say(report, ITEM_LIVE, "Repeat %s had %s, %s and %s in the same order.",
                   number_grouped(row + 1).text,
                   number_of(counter_value(&same[SAME_TOTAL][row]), "same total").text,
                   number_of(counter_value(&same[SAME_ROLL][row]), "same roll").text,
                   number_grouped(counter_value(&same[SAME_ORDER][row])).text);
    }
}

static void add_chart(const run_type *run, report_type *report, const spread_type *spread,
                      const char *title, chart_kind kind, int flags) {
    chart_type chart = match_spread_chart(report, spread, kind);
    chart.title = title;
    chart.planned_trials = run->goal;
    chart.has_selection = kind == CHART_DOTS && run->done > 0;
    chart.selection =
        chart.has_selection ? (int64_t)counter_value(&spread->counts[report->selected]) : 0;
    report_chart(report, flags, chart);
}

void match_report(const run_type *run, report_type *report) {
    const spread_type spreads[] = {match_spread(run, SAME_TOTAL), match_spread(run, SAME_ROLL),
                                   match_spread(run, SAME_ORDER)};
    phrase_type rolls = number_of(spreads[SAME_TOTAL].trials, "roll");
    report->extent = report_text(report, "%s each for George and Sally, repeated %s", rolls.text,
                                 number_of(run->done, "time").text);
    report->question = "How often do George and Sally roll the same?";
    report->method = report_text(
        report, "Boxcars rolled %s for each player: %s. It counted the matches in each repeat.",
        run->counted.words, report->extent);
    report_last_roll(run, report);
    bool lists_repeats = report->viewing.view == &view_repeats;
    if (lists_repeats) {
        report_repeats(run, report);
    }
    report_summary(run, report, spreads);
    for (int kind = SAME_TOTAL; kind <= SAME_ROLL; kind++) {
        const spread_type *spread = &spreads[kind];
        add_chart(run, report, spread, LABELS[kind], CHART_HISTOGRAM,
                  lists_repeats ? ITEM_DETAIL : ITEM_MAIN);
        if (lists_repeats) {
            add_chart(run, report, spread, LABELS[kind], CHART_DOTS, ITEM_LIVE);
        }
        phrase_type odds =
            text_phrase("; the odds expect %s", number_decimal(spread->expected, 2).text);
        if (run->done > 0) {
            report_say(report, ITEM_DETAIL, "%s: %s to %s times, %s on average%s.", LABELS[kind],
                       number_grouped(spread->lowest).text, number_grouped(spread->highest).text,
                       number_decimal(spread->average, 2).text,
                       report->viewing.hides_odds ? "" : odds.text);
        }
    }
    report_say(report, ITEM_MAIN,
               "Out of %s. 2-1 and 1-2 are the same roll, but not the same order.", rolls.text);
}

void match_json(const run_type *run, document_type *document) {
    const match_type *match = run->state;
    document_text(document->root, "dice", run->counted.expression.text);
    document_count(document->root, "rolls", match->parameters.rolls);
    document_count(document->root, "repeats", run->done);
    for (same_kind kind = 0; kind < SAME_KINDS; kind++) {
        spread_type spread = match_spread(run, kind);
        json_t *object = document_put(document->root, KEYS[kind], json_object());
        document_fraction(object, "fraction", match->ways[kind], match->all);
        document_put(object, "expected", json_real(spread.expected));
        document_count(object, "lowest", spread.lowest);
        document_count(object, "highest", spread.highest);
        document_put(object, "average", json_real(spread.average));
        table_add(document_table(document, object, "counts", spread.repeats), NULL, NULL, ITEM_MAIN,
                  count_cell, match->same[kind]);
    }
}

void match_figures(const run_type *run, json_t *figures) {
    spread_type spread = match_spread(run, SAME_TOTAL);
    document_text(figures, "rolls", number_grouped(spread.trials).text);
    document_text(figures, "lowest", number_grouped(spread.lowest).text);
    document_text(figures, "highest", number_grouped(spread.highest).text);
    document_text(figures, "average", number_decimal(spread.average, 2).text);
    document_text(figures, "expected", number_decimal(spread.expected, 2).text);
}
