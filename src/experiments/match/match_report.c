/* What Match reports in either of its views. */
#include "boxcars/experiments/match/match.h"
#include "boxcars/support/number.h"

const char *const match_keys[SAME_KINDS] = {"same_total", "same_roll", "same_order"};
const char *const match_labels[SAME_KINDS] = {"Same total", "Same roll", "Same order"};

same_kind match_closest(const pair_of_dice_type *george, const pair_of_dice_type *sally) {
    if (pair_of_dice_is_same_roll(george, sally)) {
        return pair_of_dice_is_same_order(george, sally) ? SAME_ORDER : SAME_ROLL;
    }
    return pair_of_dice_total(george) == pair_of_dice_total(sally) ? SAME_TOTAL : SAME_KINDS;
}

static value_type *add_column(report_type *report, table_type *table, const char *heading,
                              const char *key, int flags, value_type widest) {
    value_type *values = report_column(report, table, heading, key, flags);
    table_reserve(table, widest);
    return values;
}

void match_add_summary(const run_type *run, report_type *report, const spread_type *spreads) {
    const match_type *match = run->state;
    table_type *table = report_table(report, SAME_KINDS);

    table->percent_decimals = spreads[SAME_ROLL].chance < 0.001 ? 4 : 2;
    value_type most = value_count(match->parameters.rolls / 2);
    value_type *label = report_column(report, table, "Match", "match", ITEM_MAIN);
    value_type *lowest = add_column(report, table, "Lowest", "lowest", ITEM_MAIN, most);
    value_type *highest = add_column(report, table, "Highest", "highest", ITEM_FOLDS, most);
    value_type *average = add_column(report, table, "Average", "average", ITEM_MAIN,
                                     value_decimal((double)most.whole, 2));
    value_type *expected =
        report_column(report, table, "Expected", "expected", ITEM_ODDS | ITEM_FOLDS);
    value_type *odds = report_column(report, table, "Odds", "odds", ITEM_ODDS);
    const char *ways_heading = report->viewing.numbers == NUMBERS_FRACTION ? NULL : "Ways";
    value_type *ways = report_column(report, table, ways_heading, "ways", ITEM_ODDS | ITEM_FOLDS);
    value_type *fraction = report->viewing.shows_fractions
                               ? report_column(report, table, "Fraction", "fraction", ITEM_ODDS)
                               : NULL;
    for (int kind = 0; kind < SAME_KINDS; kind++) {
        label[kind] = value_text(match_labels[kind]);
        if (run->trials.done > 0) {
            lowest[kind] = value_count(spreads[kind].lowest);
            highest[kind] = value_count(spreads[kind].highest);
            average[kind] = value_decimal(spreads[kind].average, 2);
        }
        expected[kind] = value_decimal(spreads[kind].expected, 2);
        odds[kind] = value_ratio(match->ways[kind], match->all);
        ways[kind] = value_text(
            report_text(report, "%lu/%lu", mpz_get_ui(match->ways[kind]), mpz_get_ui(match->all)));
        if (fraction != NULL) {
            fraction[kind] = value_fraction(match->ways[kind], match->all);
        }
    }
}

value_type match_count_cell(void *source, size_t row) {
    return value_count(counter_value((counter_type *)source + row));
}

void match_name_chart(report_type *report, chart_type *chart, same_kind kind) {
    chart->title = report_text(report, "%s: how many repeats", match_labels[kind]);
    chart->brief_title = match_labels[kind];
}

const char *match_describe_spread(report_type *report, const spread_type *spread, same_kind kind) {
    phrase_type expected = number_decimal(spread->expected, 2);
    if (spread->repeats == 0) {
        return report->viewing.hides_odds
                   ? NULL
                   : report_text(report, "%s: the odds expect %s in %s.", match_labels[kind],
                                 expected.text, number_of(spread->trials, "roll").text);
    }
    phrase_type odds = text_phrase("; the odds expect %s", expected.text);
    const char *ending = report->viewing.hides_odds ? "" : odds.text;
    phrase_type rolls = number_of(spread->trials, "roll");
    if (spread->repeats == 1) {
        return report_text(report, "%s: %s in %s%s.", match_labels[kind],
                           number_grouped(spread->lowest).text, rolls.text, ending);
    }
    return report_text(report, "%s: %s to %s in %s, average %s%s.", match_labels[kind],
                       number_grouped(spread->lowest).text, number_grouped(spread->highest).text,
                       rolls.text, number_decimal(spread->average, 2).text, ending);
}

void match_say_spreads(report_type *report, const spread_type *spreads, int flags) {
    for (same_kind kind = SAME_TOTAL; kind <= SAME_ROLL; kind++) {
        if (spreads[kind].repeats > 0) {
            report_say(report, flags, "%s", match_describe_spread(report, &spreads[kind], kind));
        }
    }
}

void match_report(const run_type *run, report_type *report) {
    const match_type *match = run->state;
    about_type *about = &report->about;
    about->extent = report_text(report, "%s each for George and Sally, repeated %s",
                                number_of(match->parameters.rolls, "roll").text,
                                number_of(run->trials.done, "time").text);
    about->method = report_text(
        report, "Boxcars rolled %s for each player: %s. It counted the matches in each repeat.",
        run->counted.words, about->extent);
    report_say(report, ITEM_MAIN,
               "A 2 then a 1 is the same roll as a 1 then a 2, but not the same order.");
}

void match_json(const run_type *run, document_type *document) {
    const match_type *match = run->state;
    document_text(document->root, "dice", run->counted.expression.text);
    document_count(document->root, "rolls", match->parameters.rolls);
    document_count(document->root, "repeats", run->trials.done);
    for (same_kind kind = 0; kind < SAME_KINDS; kind++) {
        spread_type spread = match_spread(run, kind);
        json_t *object = document_put(document->root, match_keys[kind], json_object());
        document_fraction(object, "fraction", match->ways[kind], match->all);
        document_put(object, "expected", json_real(spread.expected));
        document_count(object, "lowest", spread.lowest);
        document_count(object, "highest", spread.highest);
        document_put(object, "average", json_real(spread.average));
        table_add(document_table(document, object, "counts", spread.repeats), NULL, NULL, ITEM_MAIN,
                  match_count_cell, match->same[kind]);
    }
}

void match_facts(const run_type *run, numbers_kind numbers, json_t *facts) {
    (void)numbers;
    spread_type spread = match_spread(run, SAME_TOTAL);
    document_text(facts, "rolls", number_grouped(spread.trials).text);
    document_text(facts, "repeats", number_grouped(run->trials.done).text);
    document_text(facts, "lowest", number_grouped(spread.lowest).text);
    document_text(facts, "highest", number_grouped(spread.highest).text);
    document_text(facts, "range", number_grouped(spread.highest - spread.lowest).text);
    document_text(facts, "average", number_decimal(spread.average, 2).text);
    document_text(facts, "expected", number_decimal(spread.expected, 2).text);
}

void match_count_results(const run_type *run, result_counts_type *results) {
    spread_type spread = match_spread(run, SAME_TOTAL);
    uint64_t same = 0;
    for (size_t repeat = 0; repeat < spread.repeats; repeat++) {
        same += counter_value(&spread.counts[repeat]);
    }
    *results = (result_counts_type){.heading = "totals"};
    result_counts_add(results, "the same", same);
    result_counts_add(results, "different", spread.repeats * spread.trials - same);
}
