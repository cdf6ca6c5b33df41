#include "boxcars/engine/sentences.h"
#include "boxcars/engine/shown_rolls.h"
#include "boxcars/engine/totals_chart.h"
#include "boxcars/experiments/compare/compare.h"
#include "boxcars/support/number.h"

static const char *const LETTERS[COMPARE_MOST_SETS] = {"A", "B", "C", "D"};

static const struct {
    const char *odds_heading;
    const char *odds_key;
    const char *share_heading;
    const char *share_key;
    const char *count_key;
} OUTCOMES[OUTCOME_KINDS] = {{"Win odds", "win", "Won", "won", "wins"},
                             {"Tie odds", "tie", "Tied", "tied", "ties"},
                             {"Lose odds", "lose", "Lost", "lost", "losses"}};

static void report_duels(const run_type *run, report_type *report) {
    const compare_type *compare = run->state;
    const duel_type *duels = compare->duels;
    table_type *table = report_table(report, compare->duel_count);
    table->is_summary = true;
    static const int64_t rows[COMPARE_MOST_DUELS] = {0, 1, 2, 3, 4, 5};
    table->positions = rows;
    value_type *names = report_column(report, table, "Duel", NULL, ITEM_MAIN);
    value_type *firsts = report_column(report, table, NULL, "a", ITEM_MAIN);
    value_type *seconds = report_column(report, table, NULL, "b", ITEM_MAIN);
    for (size_t d = 0; d < table->row_count; d++) {
        names[d] =
            value_text(report_text(report, "%s vs %s", LETTERS[duels[d].a], LETTERS[duels[d].b]));
        firsts[d] = value_text(compare->sets[duels[d].a].expression.text);
        seconds[d] = value_text(compare->sets[duels[d].b].expression.text);
    }
    for (int i = 0; i < OUTCOME_KINDS; i++) {
        value_type *odds =
            report_column(report, table, OUTCOMES[i].odds_heading, OUTCOMES[i].odds_key, ITEM_ODDS);
        value_type *shares =
            report_column(report, table, run->goal > 0 ? OUTCOMES[i].share_heading : NULL,
                          OUTCOMES[i].share_key, ITEM_FOLDS);
        table_reserve_share(table);
        for (size_t d = 0; d < table->row_count; d++) {
            odds[d] = value_chance(chance_of(duels[d].contest.ways[i], duels[d].contest.all));
            shares[d] = value_share(counter_value(&duels[d].outcomes[i]), run->rolls);
        }
    }
    for (int i = 0; i < OUTCOME_KINDS && report->viewing.shows_fractions; i++) {
        value_type *fractions =
            report_column(report, table, report_text(report, "Exact %s", OUTCOMES[i].odds_key),
                          report_text(report, "%s_fraction", OUTCOMES[i].odds_key), ITEM_ODDS);
        for (size_t d = 0; d < table->row_count; d++) {
            fractions[d] = value_fraction(duels[d].contest.ways[i], duels[d].contest.all);
        }
    }
}

/* Every total that any of the dice can make, ascending. */
static int64_t *all_totals(const compare_type *compare, report_type *report, size_t *length) {
    size_t most = 0;
    for (size_t i = 0; i < compare->count; i++) {
        most += compare->sets[i].distribution.length;
    }
    int64_t *totals = report_allocate(report, most, sizeof *totals);
    size_t rows[COMPARE_MOST_SETS] = {0};
    *length = 0;
    for (size_t taken = 0; taken < most; taken++) {
        const int64_t *lowest = NULL;
        size_t owner = 0;
        for (size_t i = 0; i < compare->count; i++) {
            const distribution_type *distribution = &compare->sets[i].distribution;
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

static void add_set_column(report_type *report, table_type *table, size_t set, const char *name,
                           int flags, value_function *cell, totals_type *totals) {
    table_add(table, report_text(report, "%s %s", LETTERS[set], name),
              report_text(report, "%c_%s", 'a' + (int)set, name), flags, cell, totals);
}

/* Returns the selected total. */
static int64_t report_totals(const run_type *run, report_type *report) {
    const compare_type *compare = run->state;
    size_t length = 0;
    const int64_t *positions = all_totals(compare, report, &length);
    int actual_flags = run->goal > 0 ? ITEM_FOLDS : ITEM_DETAIL | ITEM_LIVE;
    size_t row = report_select(report, length, 0);
    text_type counts = {0};
    table_type *table = NULL;
    for (size_t i = 0; i < compare->count; i++) {
        totals_type *totals = totals_table_source(&report->memory, report->viewing.view,
                                                  &compare->sets[i], positions);
        table = i == 0 ? totals_table_start(report, totals, length, NULL) : table;
        totals_table_choose_decimals(table, &compare->sets[i]);
        text_add_separator(&counts, i, compare->count, "and");
        text_add(&counts, "%s for %s",
                 (i == 0 ? number_of(totals_table_count(totals, row), "time")
                         : number_grouped(totals_table_count(totals, row)))
                     .text,
                 LETTERS[i]);
        add_set_column(report, table, i, "odds", ITEM_ODDS, totals_table_odds, totals);
        add_set_column(report, table, i, "actual", actual_flags, totals_table_actual, totals);
        if (report->viewing.shows_fractions) {
            add_set_column(report, table, i, "fraction", ITEM_ODDS, totals_table_fraction, totals);
        }
    }
    const char *list = report_take(report, &counts);
    if (run->rolls > 0) {
        report->selection = report_text(
            report, "%s came up %s.",
            sentences_total(report, &compare->sets[0].distribution.labels, positions[row]).text,
            list);
    }
    return positions[row];
}

static const char *name_winner(report_type *report) {
    int64_t highest = INT64_MIN;
    for (size_t i = 0; i < report->shown_roll_count; i++) {
        highest = LARGER(highest, report->shown_rolls[i].roll->total);
    }
    text_type winners = {0};
    for (size_t i = 0; i < report->shown_roll_count; i++) {
        if (report->shown_rolls[i].roll->total == highest) {
            text_add(&winners, "%s%s", winners.length > 0 ? ", " : "", LETTERS[i]);
        }
    }
    text_add(&winners, "%s", winners.length > 1 ? " tied" : " won this roll");
    return report_take(report, &winners);
}

/* The sets themselves: in the chart, as they last fell, and in a table of their own. */
static void report_sets(const run_type *run, report_type *report, chart_type *chart) {
    const compare_type *compare = run->state;
    table_type *table = report_table(report, compare->count);
    value_type *names = report_column(report, table, "Dice", NULL, ITEM_MAIN);
    value_type *means = report_column(report, table, "Mean", NULL, ITEM_ODDS);
    value_type *spreads = report_column(report, table, "Standard deviation", NULL, ITEM_ODDS);
    value_type *words = report_column(report, table, "In words", NULL, ITEM_MAIN);
    text_type subject = {0};
    text_type brief_subject = {0};
    text_type brief = {0};
    for (size_t i = 0; i < compare->count; i++) {
        const counted_rolls_type *set = &compare->sets[i];
        names[i] = value_text(report_text(report, "%s: %s", LETTERS[i], set->expression.text));
        means[i] = value_decimal(set->distribution.mean, 2);
        spreads[i] = value_decimal(set->distribution.standard_deviation, 2);
        words[i] = value_text(set->words);
        shown_rolls_add(report, names[i].text, set);
        chart->series[chart->series_count++] = totals_chart_series(report, set, names[i].text);
        text_add(&subject, "%s%s", i > 0 ? " against " : "", set->expression.text);
        text_add(&brief_subject, "%s%s", i > 0 ? " vs " : "", set->expression.text);
        text_add_separator(&brief, i, compare->count, "and");
        text_add(&brief, "%s for %s", number_decimal(means[i].decimal, 2).text, LETTERS[i]);
    }
    report->headline = report->shown_rolls[0].has_total ? name_winner(report) : NULL;
    report->subject = report_take(report, &subject);
    report->brief_subject = report_take(report, &brief_subject);
    report_say(report, ITEM_ODDS, "The odds give a mean of %s.", report_take(report, &brief));
}

/* Above 0 if the first set wins more often than it loses, and below 0 if less often. */
static int lead_in(const duel_type *duel) {
    return mpz_cmp(duel->contest.ways[OUTCOME_WIN], duel->contest.ways[OUTCOME_LOSE]);
}

static phrase_type percent_of(const duel_type *duel, outcome_kind outcome) {
    return chance_percent(chance_of(duel->contest.ways[outcome], duel->contest.all), 2);
}

static phrase_type exactly_of(const duel_type *duel, outcome_kind outcome) {
    return sentences_exactly(percent_of(duel, outcome), duel->contest.ways[outcome],
                             duel->contest.all);
}

static const char *describe_duel(report_type *report, const duel_type *duel) {
    bool is_behind = lead_in(duel) < 0;
    return report_text(report, "%s %s %s: it wins %s, loses %s and ties %s.",
                       LETTERS[is_behind ? duel->b : duel->a],
                       lead_in(duel) == 0 ? "is level with" : "beats",
                       LETTERS[is_behind ? duel->a : duel->b],
                       exactly_of(duel, is_behind ? OUTCOME_LOSE : OUTCOME_WIN).text,
                       percent_of(duel, is_behind ? OUTCOME_WIN : OUTCOME_LOSE).text,
                       percent_of(duel, OUTCOME_TIE).text);
}

static bool beats(const compare_type *compare, size_t winner, size_t loser) {
    for (const duel_type *duel = compare->duels; duel < compare->duels + compare->duel_count;
         duel++) {
        if ((duel->a == winner && duel->b == loser && lead_in(duel) > 0) ||
            (duel->b == winner && duel->a == loser && lead_in(duel) < 0)) {
            return true;
        }
    }
    return false;
}

/* Extends a chain in which each beats the next, until it closes with `wanted` members. */
static bool find_circle(const compare_type *compare, size_t *circle, size_t length, size_t wanted) {
    if (length == wanted) {
        return beats(compare, circle[length - 1], circle[0]);
    }
    for (size_t next = 0; next < compare->count; next++) {
        circle[length] = next;
        /* In four steps nobody can come round twice, as no two dice each beat the other. */
        if ((length == 0 || beats(compare, circle[length - 1], next)) &&
            find_circle(compare, circle, length + 1, wanted)) {
            return true;
        }
    }
    return false;
}

/* Returns its length, which is 0 if there is no circle. */
static size_t longest_circle(const compare_type *compare, size_t *circle) {
    size_t length = compare->count;
    while (length >= 3 && !find_circle(compare, circle, 0, length)) {
        length--;
    }
    return length >= 3 ? length : 0;
}

static void report_circle(const compare_type *compare, report_type *report) {
    size_t circle[COMPARE_MOST_SETS] = {0};
    size_t length = longest_circle(compare, circle);
    text_type links = {0};
    for (size_t i = 0; i < length; i++) {
        text_add_separator(&links, i, length, "and");
        text_add(&links, "%s beats %s", LETTERS[circle[i]], LETTERS[circle[(i + 1) % length]]);
    }
    if (length > 0) {
        report_say(report, ITEM_ODDS, "The dice beat each other in a circle: %s.",
                   report_take(report, &links));
    }
}

void compare_report(const run_type *run, report_type *report) {
    const compare_type *compare = run->state;
    bool shows_duels = report->viewing.view->has_own_rows;
    report->extent = report_text(report, "%s", number_of(run->rolls, "duel").text);
    report->question = "Which dice are better, and how often do they win?";
    report->method = report_text(
        report,
        "Boxcars calculated the exact odds of each set of dice, then rolled them all together %s. "
        "In each pair the higher total wins.",
        number_of(run->rolls, "time").text);
    chart_type chart = totals_chart_histogram(report, compare->sets);
    chart.has_selection = chart.is_pickable = !shows_duels;
    chart.selection = shows_duels ? 0 : report_totals(run, report);
    report_duels(run, report);
    report_circle(compare, report);
    size_t selected = shows_duels ? report_select(report, compare->duel_count, 0) : 0;
    for (size_t d = 0; d < compare->duel_count; d++) {
        const char *sentence = describe_duel(report, &compare->duels[d]);
        bool is_selected = shows_duels && d == selected && !report->viewing.hides_odds;
        report_say(report, ITEM_ODDS | (is_selected ? ITEM_DETAIL : 0), "%s", sentence);
        report->selection = is_selected ? sentence : report->selection;
    }
    report_sets(run, report, &chart);
    if (report->viewing.view == &view_duels) {
        compare_chart_duels(run, report, chart);
    }
    if (!shows_duels || !compare_chart_faces(run, report)) {
        report_chart(report, ITEM_MAIN, chart);
    }
    for (size_t i = 0; i < compare->count; i++) {
        sentences_notation(report, &compare->sets[i], false);
    }
}

void compare_json(const run_type *run, document_type *document) {
    const compare_type *compare = run->state;
    document_count(document->root, "rolls", run->rolls);
    json_t *entries = document_put(document->root, "entries", json_array());
    for (size_t i = 0; i < compare->count; i++) {
        totals_table_odds_json(document, document_put(entries, NULL, json_object()),
                               &compare->sets[i]);
    }
    json_t *pairs = document_put(document->root, "pairs", json_array());
    for (const duel_type *duel = compare->duels; duel < compare->duels + compare->duel_count;
         duel++) {
        json_t *pair =
            document_put(pairs, NULL, json_pack("{sisi}", "a", (int)duel->a, "b", (int)duel->b));
        for (int i = 0; i < OUTCOME_KINDS; i++) {
            document_fraction(pair, OUTCOMES[i].odds_key, duel->contest.ways[i], duel->contest.all);
            document_count(pair, OUTCOMES[i].count_key, counter_value(&duel->outcomes[i]));
        }
    }
    size_t circle[COMPARE_MOST_SETS] = {0};
    size_t length = longest_circle(compare, circle);
    json_t *members =
        document_put(document->root, "circle", length > 0 ? json_array() : json_null());
    for (size_t i = 0; i < length; i++) {
        document_count(members, NULL, circle[i]);
    }
}

/* About the better of the first two sets. */
void compare_figures(const run_type *run, json_t *figures) {
    const duel_type *duel = ((const compare_type *)run->state)->duels;
    outcome_kind better = lead_in(duel) < 0 ? OUTCOME_LOSE : OUTCOME_WIN;
    chance_type won = chance_of_counts(counter_value(&duel->outcomes[better]), run->rolls);
    document_text(figures, "win", exactly_of(duel, better).text);
    document_text(figures, "won", chance_percent(won, 2).text);
}
