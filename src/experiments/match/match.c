/* Match: George and Sally each roll a pair of dice. How often do they agree? */
#include "boxcars/core/dice/tally.h"
#include "boxcars/core/notation/describe.h"
#include "boxcars/core/notation/parser.h"
#include "boxcars/engine/run.h"
#include "boxcars/experiments/match/matching.h"
#include "boxcars/experiments/match/spread.h"
#include "boxcars/support/number.h"

#include <inttypes.h>

enum { MOST_ROLLS = 1000000000, MOST_REPEATS = 1000000 };

static const char *const PLAYERS[] = {"George", "Sally"};
static const char *const KEYS[SAME_KINDS] = {"same_total", "same_roll", "same_order"};
static const char *const LABELS[SAME_KINDS] = {"Same total", "Same roll", "Same order"};

typedef struct {
    matching_type matching;
    expression_type expression; /* only to name and draw the dice */
    one_roll_type last_rolls[2];
    mpz_t ways[SAME_KINDS];
    mpz_t all;
} match_type;

static const setting_type setting_rolls = {
    SETTING_COUNT(rolls, 1, MOST_ROLLS, "a number of rolls"),
    .flags = SETTING_USUAL,
    .label = "Rolls in each repeat",
    .initial = "1,000",
    .parse = setting_parse_count,
};

static const setting_type setting_repeats = {
    SETTING_COUNT(repeats, 1, MOST_REPEATS, "a number of repeats"),
    .flags = SETTING_USUAL,
    .label = "Repeats",
    .initial = "100",
    .parse = setting_parse_count,
};

static bool match_start(run_type *run, progress_type *progress, problem_type *problem) {
    (void)progress;
    match_type *match = run->state;
    const plan_type *plan = &run->plan;
    mpz_init_set_ui(match->all,
                    (unsigned long)(plan->sides * plan->sides * plan->sides * plan->sides));
    for (int kind = 0; kind < SAME_KINDS; kind++) {
        mpz_init_set_ui(match->ways[kind],
                        (unsigned long)matching_ways((int)plan->sides, (same_kind)kind));
    }
    run->expected_rolls = plan->rolls * plan->repeats;
    if (run->expected_rolls > TALLY_MOST_ROLLS) {
        problem_input(problem, "%s of %s is %s rolls in all. The most is %s.",
                      number_of(plan->repeats, "repeat").text, number_of(plan->rolls, "roll").text,
                      number_grouped(run->expected_rolls).text,
                      number_grouped(TALLY_MOST_ROLLS).text);
        return problem_blame(problem, "repeats");
    }
    if (!parser_read(text_phrase("2d%" PRIu64, plan->sides).text, 0, &match->expression, problem)) {
        return false;
    }
    one_roll_lay_out(&match->last_rolls[0], &match->expression);
    one_roll_lay_out(&match->last_rolls[1], &match->expression);
    matching_init(&match->matching, (int)plan->sides, plan->rolls, (size_t)plan->repeats,
                  plan_generator(plan, 0));
    run->unit = "repeat";
    run_set_progress(run, 0, plan->repeats);
    return true;
}

static void match_advance(run_type *run, uint64_t rolls) {
    match_type *match = run->state;
    matching_advance(&match->matching, SMALLER(rolls, run->goal * run->plan.rolls - run->rolls),
                     plan_threads(&run->plan));
    for (int die = 0; die < 4; die++) {
        match->last_rolls[die / 2].dice[die % 2].face =
            match->matching.seen[die / 2].faces[die % 2];
    }
    run->rolls = match->matching.position;
    run_set_progress(run, run->rolls / run->plan.rolls, run->goal);
}

static bool match_extend(run_type *run, problem_type *problem) {
    if (!run_double_goal(run, SMALLER(MOST_REPEATS, TALLY_MOST_ROLLS / run->plan.rolls), problem)) {
        return false;
    }
    matching_extend(&((match_type *)run->state)->matching, (size_t)run->goal);
    return true;
}

static void match_free(run_type *run) {
    match_type *match = run->state;
    matching_free(&match->matching);
    expression_free(&match->expression);
    mpz_clears(match->all, match->ways[SAME_TOTAL], match->ways[SAME_ROLL], match->ways[SAME_ORDER],
               NULL);
}

static void report_stage(const run_type *run, report_type *report) {
    const match_type *match = run->state;
    const pair_of_dice_type *seen = match->matching.seen;
    for (int player = 0; player < 2; player++) {
        report->shown_rolls[report->shown_roll_count++] =
            (shown_roll_type){PLAYERS[player], &match->last_rolls[player]};
    }
    if (run->rolls == 0) {
        return;
    }
    const char *verdict = matching_is_same(seen, SAME_TOTAL) ? "same total" : "no match";
    report->headline = report_text(report, "%d and %d: %s", pair_of_dice_total(&seen[0]),
                                   pair_of_dice_total(&seen[1]),
                                   matching_is_same(seen, SAME_ROLL) ? "same roll" : verdict);
    uint64_t repeat = (run->rolls - 1) / run->plan.rolls;
    report->recent =
        report_text(report, "%s in %s",
                    number_of(match->matching.counts[SAME_TOTAL][repeat], "same total").text,
                    number_of(run->rolls - repeat * run->plan.rolls, "roll").text);
}

static void report_summary(const run_type *run, report_type *report, const spread_type *spreads) {
    const match_type *match = run->state;
    table_type *table = report_table(report, NULL, SAME_KINDS);
    table->is_summary = true;
    table->percent_decimals = spreads[SAME_ROLL].chance < 0.001 ? 4 : 2;
    value_type *label =
        report_column(report, table, (column_type){.heading = "Match", .key = "match"});
    value_type *lowest =
        report_column(report, table, (column_type){.heading = "Lowest", .key = "lowest"});
    value_type *highest =
        report_column(report, table, (column_type){.heading = "Highest", .key = "highest"});
    value_type *average =
        report_column(report, table, (column_type){.heading = "Average", .key = "average"});
    value_type *expected = report_column(
        report, table, (column_type){.heading = "Expected", .key = "expected", .is_odds = true});
    value_type *odds = report_column(
        report, table, (column_type){.heading = "Odds", .key = "odds", .is_odds = true});
    value_type *ways = report_column(
        report, table, (column_type){.heading = "Ways", .key = "ways", .is_odds = true});
    value_type *fraction = NULL;
    if (report->viewing.shows_fractions) {
        fraction =
            report_column(report, table,
                          (column_type){.heading = "Fraction", .key = "fraction", .is_odds = true});
    }
    for (int kind = 0; kind < SAME_KINDS; kind++) {
        label[kind] = value_text(LABELS[kind]);
        if (run->done > 0) {
            lowest[kind] = value_count(spreads[kind].lowest);
            highest[kind] = value_count(spreads[kind].highest);
            average[kind] = value_decimal(spreads[kind].average);
        }
        expected[kind] = value_decimal(spreads[kind].chance * (double)run->plan.rolls);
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
    return value_count(((atomic_uint *)source)[row]);
}

static void report_repeats(const run_type *run, report_type *report) {
    static const char *const headings[SAME_KINDS] = {"Total", "Roll", "Order"};
    const matching_type *matching = &((const match_type *)run->state)->matching;
    table_type *table = report_table(report, NULL, (size_t)run->done);
    table_add(table, (column_type){"Repeat", "repeat", number_cell, NULL, false});
    for (int kind = 0; kind < SAME_KINDS; kind++) {
        table_add(table,
                  (column_type){report->viewing.is_for_screen ? headings[kind] : LABELS[kind],
                                KEYS[kind], count_cell, matching->counts[kind], false});
    }
    if (run->done > 0) {
        size_t row = report_select(report, (size_t)run->done, 0);
        report_note(report, NOTE_SCREEN, "Repeat %s had %s, %s and %s in the same order.",
                    number_grouped(row + 1).text,
                    number_of(matching->counts[SAME_TOTAL][row], "same total").text,
                    number_of(matching->counts[SAME_ROLL][row], "same roll").text,
                    number_grouped(matching->counts[SAME_ORDER][row]).text);
    }
}

static void report_json(const run_type *run, report_type *report, const spread_type *spreads) {
    const match_type *match = run->state;
    json_object_set_new(report->json, "dice", json_string(match->expression.text));
    json_object_set_new(report->json, "rolls", report_json_count(run->plan.rolls));
    json_object_set_new(report->json, "repeats", report_json_count(run->done));
    for (int kind = 0; kind < SAME_KINDS; kind++) {
        const spread_type *spread = &spreads[kind];
        json_t *object = json_pack("{sosfsososf}", "fraction",
                                   report_json_fraction(match->ways[kind], match->all), "expected",
                                   spread->chance * (double)run->plan.rolls, "lowest",
                                   report_json_count(spread->lowest), "highest",
                                   report_json_count(spread->highest), "average", spread->average);
        table_add(report_json_table(report, object, "counts", (size_t)run->done),
                  (column_type){.cell = count_cell, .source = match->matching.counts[kind]});
        json_object_set_new(report->json, KEYS[kind], object);
    }
}

static void report_findings(const run_type *run, report_type *report, const spread_type *spreads) {
    const spread_type *totals = &spreads[SAME_TOTAL];
    phrase_type expected = number_decimal(totals->chance * (double)run->plan.rolls, 2);
    report_figure(report, "rolls", number_grouped(run->plan.rolls));
    report_figure(report, "repeats", number_grouped(run->done));
    report_figure(report, "lowest", number_grouped(totals->lowest));
    report_figure(report, "highest", number_grouped(totals->highest));
    report_figure(report, "average", number_decimal(totals->average, 2));
    report_figure(report, "expected", expected);
    for (int kind = SAME_TOTAL; kind <= SAME_ROLL && run->done > 0; kind++) {
        const spread_type *spread = &spreads[kind];
        phrase_type odds =
            text_phrase("; the odds expect %s",
                        number_decimal(spread->chance * (double)run->plan.rolls, 2).text);
        report_note(report, NOTE_PAPER, "%s: %s to %s times, %s on average%s.", LABELS[kind],
                    number_grouped(spread->lowest).text, number_grouped(spread->highest).text,
                    number_decimal(spread->average, 2).text,
                    report->viewing.hides_odds ? "" : odds.text);
    }
    report_note(report, NOTE_ALWAYS,
                "Out of %s. 2-1 and 1-2 are the same roll, but not the same order.",
                number_of(run->plan.rolls, "roll").text);
}

static void match_report(run_type *run, report_type *report) {
    const match_type *match = run->state;
    spread_type spreads[SAME_KINDS];
    for (int kind = 0; kind < SAME_KINDS; kind++) {
        spreads[kind] =
            spread_measure(match->matching.counts[kind], (size_t)run->done, run->plan.rolls,
                           chance_ratio(match->ways[kind], match->all));
    }
    report->subject = report_keep(report, describe_dice(&match->expression));
    report->extent =
        report_text(report, "%s each for George and Sally, repeated %s",
                    number_of(run->plan.rolls, "roll").text, number_of(run->done, "time").text);
    report->question = "How often do George and Sally roll the same?";
    report->method = report_text(
        report, "Boxcars rolled %s for each player: %s. It counted the matches in each repeat.",
        report->subject, report->extent);
    report_stage(run, report);
    bool lists_repeats = report->viewing.view == VIEW_REPEATS;
    if (lists_repeats) {
        report_repeats(run, report);
    }
    report_summary(run, report, spreads);
    for (int kind = SAME_TOTAL; kind <= SAME_ROLL; kind++) {
        bool has_dots = lists_repeats && report->viewing.is_for_screen;
        chart_type *chart = spread_chart(report, &spreads[kind],
                                         has_dots ? CHART_DOTS : CHART_HISTOGRAM, LABELS[kind]);
        chart->planned_trials = run->goal;
        chart->has_selection = has_dots && run->done > 0;
        chart->selection =
            chart->has_selection ? spreads[kind].counts[report->viewing.selected] : 0;
    }
    report->caption = report->charts[0].kind == CHART_DOTS
                          ? "Each dot is one repeat, stacked above its number of matches."
                          : "Bars show how many repeats had each number of matches.";
    report_findings(run, report, spreads);
    report_json(run, report, spreads);
    report_count_option(report, "sides", run->plan.sides);
    report_count_option(report, "rolls", run->plan.rolls);
    report_count_option(report, "repeats", run->done);
}

const experiment_type experiment_match = {
    .name = "match",
    .title = "Match",
    .summary = "How often do George and Sally roll the same?",
    .form_title = "George and Sally each roll two dice",
    .examples =
        "boxcars match\nboxcars match --sides 20 --repeats 1000 --view repeats --format csv\n",
    .settings = (const setting_type *const[]){&setting_sides, &setting_rolls, &setting_repeats,
                                              &setting_seed, &setting_generator, NULL},
    .views = (const view_kind[]){VIEW_EXACTLY, VIEW_REPEATS, VIEW_KINDS},
    .state_size = sizeof(match_type),
    .start = match_start,
    .advance = match_advance,
    .report = match_report,
    .free = match_free,
    .extend = match_extend,
};
