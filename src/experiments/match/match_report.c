#include "boxcars/engine/watching/shown_rolls.h"
#include "boxcars/experiments/match/match.h"
#include "boxcars/support/number.h"

static const char *const KEYS[SAME_KINDS] = {"same_total", "same_roll", "same_order"};
static const char *const LABELS[SAME_KINDS] = {"Same total", "Same roll", "Same order"};

const view_type view_repeats = {.name = "repeats", .own_rows = "repeats"};

static void show_player(const run_type *run, report_type *report, const char *name,
                        const pair_of_dice_type *pair, bool is_rolled) {
    one_roll_type *roll = report_allocate(report, 1, sizeof *roll);
    *roll = run->counted.last;
    if (is_rolled) {
        one_roll_show_pair(roll, pair);
    }
    shown_roll_type *shown = shown_rolls_add(report, name, &run->counted);
    shown->roll = roll;
    shown->has_faces = shown->has_total = is_rolled;
}

/* The closest match between two pairs, or SAME_KINDS if there is none. */
static same_kind closest_match(const pair_of_dice_type *george, const pair_of_dice_type *sally) {
    if (pair_of_dice_is_same_roll(george, sally)) {
        return pair_of_dice_is_same_order(george, sally) ? SAME_ORDER : SAME_ROLL;
    }
    return pair_of_dice_total(george) == pair_of_dice_total(sally) ? SAME_TOTAL : SAME_KINDS;
}

/* Returns how the two pairs match. */
static same_kind report_dice(const run_type *run, report_type *report) {
    match_type match = *(const match_type *)run->state; /* a copy, so its dice may be rolled */
    bool is_thrown = report->viewing.moment == MOMENT_THROWN;
    if (is_thrown) {
        match.george.dice = match.sally.dice = &match.dice;
        dice_seek(&match.dice, 1, &match.generator, run->rolls);
        pair_of_dice_roll(&match.george, &match.generator);
        pair_of_dice_roll(&match.sally, &match.generator);
    }
    bool is_rolled = is_thrown || run->rolls > 0;
    show_player(run, report, "George", &match.george, is_rolled);
    show_player(run, report, "Sally", &match.sally, is_rolled);
    uint64_t repeat = (LARGER(run->rolls, 1) - 1) / match.parameters.rolls;
    report->status[0] = report_text(
        report, "%s", number_of(counter_value(&match.same[SAME_TOTAL][repeat]), "same total").text);
    report->status[1] = report_text(
        report, "in %s", number_of(run->rolls - repeat * match.parameters.rolls, "roll").text);
    same_kind kind = is_rolled ? closest_match(&match.george, &match.sally) : SAME_KINDS;
    if (is_rolled) {
        report->headline =
            kind == SAME_KINDS ? "No match" : report_text(report, "%s!", LABELS[kind]);
    }
    return kind;
}

static value_type *add_column(report_type *report, table_type *table, const char *heading,
                              const char *key, int flags, value_type widest) {
    value_type *values = report_column(report, table, heading, key, flags);
    table_reserve(table, widest);
    return values;
}

static void report_summary(const run_type *run, report_type *report, const spread_type *spreads) {
    const match_type *match = run->state;
    table_type *table = report_table(report, SAME_KINDS);
    table->is_summary = true;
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
    value_type *ways = report_column(report, table, "Ways", "ways", ITEM_ODDS | ITEM_FOLDS);
    value_type *fraction = report->viewing.shows_fractions
                               ? report_column(report, table, "Fraction", "fraction", ITEM_ODDS)
                               : NULL;
    for (int kind = 0; kind < SAME_KINDS; kind++) {
        label[kind] = value_text(LABELS[kind]);
        if (run->done > 0) {
            lowest[kind] = value_count(spreads[kind].lowest);
            highest[kind] = value_count(spreads[kind].highest);
            average[kind] = value_decimal(spreads[kind].average, 2);
        }
        expected[kind] = value_decimal(spreads[kind].expected, 2);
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
    table->planned_rows = (size_t)run->goal;
    table_add(table, "Repeat", "repeat", ITEM_MAIN, number_cell, NULL);
    table_reserve(table, value_count(run->goal));
    for (int kind = 0; kind < SAME_KINDS; kind++) {
        table_add(table, brief_labels[kind], NULL, ITEM_LIVE, count_cell, same[kind]);
        table_reserve(table, value_count(((const match_type *)run->state)->parameters.rolls));
        table_add(table, LABELS[kind], KEYS[kind], ITEM_DETAIL, count_cell, same[kind]);
    }
    if (run->done > 0) {
        size_t row = report_select(report, (size_t)run->done, 0);
        report->selection = report_text(
            report, "Repeat %s had %s, %s and %s in the same order.", number_grouped(row + 1).text,
            number_of(counter_value(&same[SAME_TOTAL][row]), "same total").text,
            number_of(counter_value(&same[SAME_ROLL][row]), "same roll").text,
            number_grouped(counter_value(&same[SAME_ORDER][row])).text);
    }
}

static void add_chart(report_type *report, const spread_type *spread, same_kind kind,
                      bool lists_repeats) {
    chart_type chart =
        match_spread_chart(report, spread, lists_repeats ? CHART_DOTS : CHART_HISTOGRAM);
    chart.brief_title = LABELS[kind];
    chart.title = report_text(report, "%s: how many repeats", LABELS[kind]);
    chart.has_selection = lists_repeats && spread->repeats > 0;
    chart.selection =
        chart.has_selection ? (int64_t)counter_value(&spread->counts[report->selected]) : 0;
    /* Where there is room for only one chart, it is the selected row's. */
    chart.is_foremost = !lists_repeats && report->selected == kind;
    report_chart(report, ITEM_MAIN, chart);
}

static const char *describe_spread(report_type *report, const spread_type *spread, same_kind kind) {
    phrase_type expected = number_decimal(spread->expected, 2);
    if (spread->repeats == 0) {
        return report->viewing.hides_odds
                   ? NULL
                   : report_text(report, "%s: the odds expect %s in %s.", LABELS[kind],
                                 expected.text, number_of(spread->trials, "roll").text);
    }
    return report_text(report, "%s: %s to %s in %s, average %s%s%s.", LABELS[kind],
                       number_grouped(spread->lowest).text, number_grouped(spread->highest).text,
                       number_of(spread->trials, "roll").text,
                       number_decimal(spread->average, 2).text,
                       report->viewing.hides_odds ? "" : "; the odds expect ",
                       report->viewing.hides_odds ? "" : expected.text);
}

void match_report(const run_type *run, report_type *report) {
    const spread_type spreads[] = {match_spread(run, SAME_TOTAL), match_spread(run, SAME_ROLL),
                                   match_spread(run, SAME_ORDER)};
    phrase_type rolls = number_of(spreads[SAME_TOTAL].trials, "roll");
    report->extent = report_text(report, "%s each for George and Sally, repeated %s", rolls.text,
                                 number_of(run->done, "time").text);
    report->method = report_text(
        report, "Boxcars rolled %s for each player: %s. It counted the matches in each repeat.",
        run->counted.words, report->extent);
    same_kind last_match = report_dice(run, report);
    bool lists_repeats = report->viewing.view == &view_repeats;
    same_kind second = SAME_ROLL;
    if (lists_repeats) {
        report_repeats(run, report);
    } else {
        same_kind selected = (same_kind)report_select(report, SAME_KINDS, SAME_TOTAL);
        second = LARGER(selected, second);
        report->selection = describe_spread(report, &spreads[selected], selected);
        report->lit = report->viewing.moment == MOMENT_COUNTED && last_match < SAME_KINDS
                          ? last_match
                          : NO_ROW;
    }
    report_summary(run, report, spreads);
    add_chart(report, &spreads[SAME_TOTAL], SAME_TOTAL, lists_repeats);
    add_chart(report, &spreads[second], second, lists_repeats);
    for (same_kind kind = SAME_TOTAL; kind <= SAME_ROLL && run->done > 0; kind++) {
        report_say(report, lists_repeats ? ITEM_MAIN : ITEM_DETAIL, "%s",
                   describe_spread(report, &spreads[kind], kind));
    }
    report_say(report, ITEM_MAIN,
               "A 2 then a 1 is the same roll as a 1 then a 2, but not the same order.");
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

void match_facts(const run_type *run, json_t *facts) {
    spread_type spread = match_spread(run, SAME_TOTAL);
    document_text(facts, "rolls", number_grouped(spread.trials).text);
    document_text(facts, "repeats", number_grouped(run->done).text);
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
