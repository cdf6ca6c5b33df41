#include "boxcars/core/notation/describe.h"
#include "boxcars/engine/sentences.h"
#include "boxcars/engine/totals_chart.h"
#include "boxcars/engine/totals_table.h"
#include "boxcars/experiments/compare/compare.h"
#include "boxcars/support/number.h"

#include <inttypes.h>

static const char *const LETTERS[PLAN_MOST_DICE] = {"A", "B", "C", "D"};
static const char *const ODDS_KEYS[OUTCOME_KINDS] = {"win", "tie", "lose"};
static const char *const COUNT_KEYS[OUTCOME_KINDS] = {"wins", "ties", "losses"};

static void report_duels(const run_type *run, report_type *report) {
    static const char *const odds_headings[OUTCOME_KINDS] = {"Win odds", "Tie odds", "Lose odds"};
    static const char *const headings[OUTCOME_KINDS] = {"Won", "Tied", "Lost"};
    static const char *const keys[OUTCOME_KINDS] = {"won", "tied", "lost"};
    const comparison_type *comparison = run->state;
    table_type *table = report_table(report, NULL, comparison->pair_count);
    table->is_summary = true;
    value_type *names = report_column(report, table, (column_type){.heading = "Duel"});
    value_type *firsts = report_column(report, table, (column_type){.key = "a"});
    value_type *seconds = report_column(report, table, (column_type){.key = "b"});
    for (size_t p = 0; p < comparison->pair_count; p++) {
        const pairing_type *pair = &comparison->pairs[p];
        names[p] = value_text(report_text(report, "%s vs %s", LETTERS[pair->a], LETTERS[pair->b]));
        firsts[p] = value_text(comparison->sets[pair->a].expression.text);
        seconds[p] = value_text(comparison->sets[pair->b].expression.text);
    }
    for (int outcome = 0; outcome < OUTCOME_KINDS; outcome++) {
        value_type *odds = report_column(report, table,
                                         (column_type){.heading = odds_headings[outcome],
                                                       .key = ODDS_KEYS[outcome],
                                                       .is_odds = true});
        value_type *actual =
            report_column(report, table,
                          (column_type){.heading = run->goal > 0 ? headings[outcome] : NULL,
                                        .key = keys[outcome]});
        for (size_t p = 0; p < comparison->pair_count; p++) {
            const contest_type *contest = &comparison->pairs[p].contest;
            odds[p] = value_chance(chance_of(contest->ways[outcome], contest->all));
            actual[p] = value_share(counter_value(&comparison->duels[p][outcome]), run->rolls);
        }
    }
    for (int outcome = 0; outcome < OUTCOME_KINDS && report->viewing.shows_fractions; outcome++) {
        value_type *fractions = report_column(
            report, table,
            (column_type){.heading = report_text(report, "Exact %s", ODDS_KEYS[outcome]),
                          .key = report_text(report, "%s_fraction", ODDS_KEYS[outcome]),
                          .is_odds = true});
        for (size_t p = 0; p < comparison->pair_count; p++) {
            fractions[p] = value_fraction(comparison->pairs[p].contest.ways[outcome],
                                          comparison->pairs[p].contest.all);
        }
    }
}

/* Every total that any of the dice can make, ascending. */
static int64_t *all_totals(const comparison_type *comparison, report_type *report, size_t *length) {
    size_t most = 0;
    for (size_t i = 0; i < comparison->count; i++) {
        most += comparison->sets[i].distribution.length;
    }
    int64_t *totals = report_allocate(report, most, sizeof *totals);
    size_t rows[PLAN_MOST_DICE] = {0};
    *length = 0;
    for (size_t taken = 0; taken < most; taken++) {
        const int64_t *lowest = NULL;
        size_t owner = 0;
        for (size_t i = 0; i < comparison->count; i++) {
            const distribution_type *distribution = &comparison->sets[i].distribution;
            if (rows[i] < distribution->length &&
                (lowest == NULL || distribution->totals[rows[i]] < *lowest)) {
                lowest = &distribution->totals[rows[i]];
                owner = i;
            }
        }
        rows[owner]++;
        if (lowest != NULL && (*length == 0 || totals[*length - 1] != *lowest)) {
            totals[(*length)++] = *lowest;
        }
    }
    return totals;
}

static void report_totals(const run_type *run, report_type *report) {
    comparison_type *comparison = run->state;
    size_t length = 0;
    const int64_t *positions = all_totals(comparison, report, &length);
    table_type *table =
        totals_start_table(report, totals_make(report, comparison->sets, positions), length);
    /* Beside a chart there is room for only one column for each of three or four sets. */
    bool is_narrow = report->viewing.is_for_screen && comparison->count > 2;
    bool shows_actual = run->goal > 0 && (!is_narrow || report->viewing.hides_odds);
    for (size_t i = 0; i < comparison->count; i++) {
        totals_type *totals = totals_make(report, &comparison->sets[i], positions);
        char key = (char)('a' + i);
        totals_choose_decimals(table, &comparison->sets[i]);
        table_add(table,
                  (column_type){
                      is_narrow && shows_actual ? NULL : report_text(report, "%s odds", LETTERS[i]),
                      report_text(report, "%c_odds", key), totals_odds_cell, totals, true});
        table_add(table,
                  (column_type){shows_actual ? report_text(report, "%s actual", LETTERS[i]) : NULL,
                                report_text(report, "%c_actual", key), totals_actual_cell, totals,
                                false});
        if (report->viewing.shows_fractions) {
            table_add(table, (column_type){report_text(report, "%s fraction", LETTERS[i]),
                                           report_text(report, "%c_fraction", key),
                                           totals_fraction_cell, totals, true});
        }
    }
}

static void report_entries(const comparison_type *comparison, report_type *report) {
    table_type *table = report_table(report, NULL, comparison->count);
    value_type *names = report_column(report, table, (column_type){.heading = "Dice"});
    value_type *means =
        report_column(report, table, (column_type){.heading = "Mean", .is_odds = true});
    value_type *spreads = report_column(
        report, table, (column_type){.heading = "Standard deviation", .is_odds = true});
    value_type *readings = report_column(report, table, (column_type){.heading = "In words"});
    text_type brief = {0};
    for (size_t i = 0; i < comparison->count; i++) {
        const counted_rolls_type *counted = &comparison->sets[i];
        names[i] = value_text(report_text(report, "%s: %s", LETTERS[i], counted->expression.text));
        means[i] = value_decimal(counted->distribution.mean);
        spreads[i] = value_decimal(counted->distribution.standard_deviation);
        readings[i] = value_text(report_keep(report, describe_dice(&counted->expression)));
        text_add(&brief, "%s%s %s (%s)", i > 0 ? ", " : "", LETTERS[i],
                 number_decimal(means[i].decimal, 2).text,
                 number_decimal(spreads[i].decimal, 2).text);
    }
    report_note(report, NOTE_ODDS, "Mean (spread): %s.", report_keep(report, text_take(&brief)));
}

static void report_pair(const comparison_type *comparison, report_type *report, size_t index) {
    const pairing_type *pair = &comparison->pairs[index];
    const contest_type *contest = &pair->contest;
    int lead = mpz_cmp(contest->ways[OUTCOME_WIN], contest->ways[OUTCOME_LOSE]);
    mpz_srcptr wins = contest->ways[lead < 0 ? OUTCOME_LOSE : OUTCOME_WIN];
    phrase_type odds =
        sentences_exactly(chance_percent(chance_of(wins, contest->all), 2), wins, contest->all);
    const char *better = LETTERS[lead < 0 ? pair->b : pair->a];
    const char *worse = LETTERS[lead < 0 ? pair->a : pair->b];
    mpz_srcptr losses = contest->ways[lead < 0 ? OUTCOME_WIN : OUTCOME_LOSE];
    report_note(report, NOTE_ODDS, "Against %s, %s wins %s, ties %s and loses %s.", worse, better,
                odds.text,
                chance_percent(chance_of(contest->ways[OUTCOME_TIE], contest->all), 2).text,
                chance_percent(chance_of(losses, contest->all), 2).text);
    if (index == 0) {
        report_figure(report, "win", odds);
        report_figure(
            report, "won",
            chance_percent(
                chance_of_counts(
                    counter_value(&comparison->duels[0][lead < 0 ? OUTCOME_LOSE : OUTCOME_WIN]),
                    comparison->sets[0].tally.rolls),
                2));
    }
}

static bool beats(const comparison_type *comparison, size_t winner, size_t loser) {
    for (size_t p = 0; p < comparison->pair_count; p++) {
        const pairing_type *pair = &comparison->pairs[p];
        int lead = mpz_cmp(pair->contest.ways[OUTCOME_WIN], pair->contest.ways[OUTCOME_LOSE]);
        if ((pair->a == winner && pair->b == loser && lead > 0) ||
            (pair->b == winner && pair->a == loser && lead < 0)) {
            return true;
        }
    }
    return false;
}

/* Extends a chain in which each beats the next, until it closes with `wanted` members. */
static bool find_circle(const comparison_type *comparison, size_t *circle, size_t length,
                        size_t wanted) {
    if (length == wanted) {
        return beats(comparison, circle[length - 1], circle[0]);
    }
    for (size_t next = 0; next < comparison->count; next++) {
        circle[length] = next;
        /* In four steps nobody can come round twice, as no two dice each beat the other. */
        if ((length == 0 || beats(comparison, circle[length - 1], next)) &&
            find_circle(comparison, circle, length + 1, wanted)) {
            return true;
        }
    }
    return false;
}

static void report_circle(const comparison_type *comparison, report_type *report) {
    size_t circle[PLAN_MOST_DICE] = {0};
    size_t length = comparison->count;
    while (length >= 3 && !find_circle(comparison, circle, 0, length)) {
        length--;
    }
    json_t *members = length >= 3 ? json_array() : json_null();
    text_type links = {0};
    for (size_t i = 0; i < length && length >= 3; i++) {
        text_add_separator(&links, i, length, "and");
        text_add(&links, "%s beats %s", LETTERS[circle[i]], LETTERS[circle[(i + 1) % length]]);
        json_array_append_new(members, report_json_count(circle[i]));
    }
    const char *sentence = report_keep(report, text_take(&links));
    if (length >= 3) {
        report_note(report, NOTE_ODDS, "The dice beat each other in a circle: %s.", sentence);
    }
    json_object_set_new(report->json, "circle", members);
}

static void report_json(const run_type *run, report_type *report) {
    comparison_type *comparison = run->state;
    json_t *entries = json_array();
    json_t *pairs = json_array();
    for (size_t i = 0; i < comparison->count; i++) {
        json_t *entry = json_object();
        sentences_odds_json(report, &comparison->sets[i], entry);
        json_array_append_new(entries, entry);
    }
    for (size_t p = 0; p < comparison->pair_count && !report->viewing.is_for_screen; p++) {
        const pairing_type *pair = &comparison->pairs[p];
        json_t *object = json_pack("{sisi}", "a", (int)pair->a, "b", (int)pair->b);
        for (int outcome = 0; outcome < OUTCOME_KINDS; outcome++) {
            json_object_set_new(
                object, ODDS_KEYS[outcome],
                report_json_fraction(pair->contest.ways[outcome], pair->contest.all));
            json_object_set_new(object, COUNT_KEYS[outcome],
                                report_json_count(counter_value(&comparison->duels[p][outcome])));
        }
        json_array_append_new(pairs, object);
    }
    json_object_set_new(report->json, "rolls", report_json_count(run->rolls));
    json_object_set_new(report->json, "entries", entries);
    json_object_set_new(report->json, "pairs", pairs);
}

static void report_stage(const run_type *run, report_type *report, chart_type *chart) {
    const comparison_type *comparison = run->state;
    text_type subject = {0};
    text_type totals = {0};
    for (size_t i = 0; i < comparison->count; i++) {
        const counted_rolls_type *counted = &comparison->sets[i];
        const char *name = report_text(report, "%s: %s", LETTERS[i], counted->expression.text);
        report->shown_rolls[report->shown_roll_count++] = (shown_roll_type){name, &counted->last};
        chart->series[chart->series_count++] = views_series(counted, name);
        text_add(&subject, "%s%s", i > 0 ? " against " : "", counted->expression.text);
        text_add(&totals, "%s%s %" PRId64, i > 0 ? ", " : "", LETTERS[i], counted->last.total);
    }
    report->subject = report_keep(report, text_take(&subject));
    const char *headline = report_keep(report, text_take(&totals));
    report->headline = run->rolls > 0 ? headline : NULL;
    report->extent = report_text(report, "%s", number_of(run->rolls, "duel").text);
    report->question = "Which dice are better, and how often do they win?";
    report->method = report_text(
        report,
        "Boxcars calculated the exact odds of each set of dice, then rolled them all together %s. "
        "In each pair the higher total wins.",
        number_of(run->rolls, "time").text);
}

void compare_report(run_type *run, report_type *report) {
    comparison_type *comparison = run->state;
    bool is_on_screen = report->viewing.is_for_screen;
    bool shows_duels = report->viewing.view == VIEW_DUELS;
    chart_type *chart = views_histogram(report);
    report_stage(run, report, chart);
    if (!shows_duels) {
        report_totals(run, report);
        chart->has_selection = true;
        chart->selection =
            report->tables[0].positions[report_select(report, report->tables[0].row_count, 0)];
    }
    report_duels(run, report);
    report_json(run, report);
    report_circle(comparison, report);
    size_t selected = shows_duels ? report_select(report, comparison->pair_count, 0) : 0;
    for (size_t p = 0; p < comparison->pair_count; p++) {
        if (!is_on_screen || p == selected) {
            report_pair(comparison, report, p);
        }
    }
    report_entries(comparison, report);
    for (size_t i = 0; i < comparison->count; i++) {
        sentences_notation(report, &comparison->sets[i]);
    }
    report_count_option(report, "rolls", run->rolls);
    sentences_command_dice(report, &run->plan);
}
