#include "boxcars/experiments/compare/compare.h"
#include "boxcars/support/number.h"
#include "boxcars/views/average_view.h"
#include "boxcars/views/sentences.h"
#include "boxcars/views/totals_chart.h"

enum { WIDEST_NAME = 30 };

static const struct {
    const char *odds_heading;
    const char *odds_key;
    const char *share_heading;
    const char *share_key;
    const char *count_key;
} OUTCOMES[OUTCOME_KINDS] = {{"Win odds", "win", "Won", "won", "wins"},
                             {"Tie odds", "tie", "Tied", "tied", "ties"},
                             {"Lose odds", "lose", "Lost", "lost", "losses"}};

static uint64_t times_fought(const duel_type *duel) {
    return counter_value(&duel->outcomes[OUTCOME_WIN]) +
           counter_value(&duel->outcomes[OUTCOME_TIE]) +
           counter_value(&duel->outcomes[OUTCOME_LOSE]);
}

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
        names[d] = value_text(
            report_text(report, "%s vs %s", compare->tags[duels[d].a], compare->tags[duels[d].b]));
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
            shares[d] = value_share(counter_value(&duels[d].outcomes[i]), times_fought(&duels[d]));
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

static void add_set_column(report_type *report, table_type *table, const compare_type *compare,
                           size_t set, const char *name, int flags, value_function *cell,
                           totals_type *totals) {
    table_add(table, report_text(report, "%s %s", compare->tags[set], name),
              report_text(report, "%c_%s", 'a' + (int)set, name), flags, cell, totals);
}

/* Returns the selected total. */
static int64_t report_totals(const run_type *run, report_type *report) {
    const compare_type *compare = run->state;
    size_t length = compare->total_count;
    const int64_t *positions = compare->totals;
    int actual_flags = run->goal > 0 ? ITEM_FOLDS : ITEM_DETAIL | ITEM_LIVE;
    totals_type *labelled = totals_table_source(&report->memory, report->viewing.view,
                                                compare_labelled_set(compare), positions);
    const labels_type *labels = &labelled->counted->distribution.labels;
    size_t row = report_select(
        report, length, compare->are_averages ? length / 2 : labels_asked_row(labels, length));
    text_type counts = {0};
    table_type *table = totals_table_start(report, labelled, length, NULL);
    for (size_t i = 0; i < compare->count; i++) {
        totals_type *totals = totals_table_source(&report->memory, report->viewing.view,
                                                  &compare->sets[i], positions);
        totals_table_choose_decimals(table, &compare->sets[i]);
        text_add_separator(&counts, i, compare->count, "and");
        text_add(&counts, "%s for %s",
                 (i == 0 ? number_of(totals_table_count(totals, row), "time")
                         : number_grouped(totals_table_count(totals, row)))
                     .text,
                 compare->tags[i]);
        add_set_column(report, table, compare, i, "odds", ITEM_ODDS, totals_table_odds, totals);
        add_set_column(report, table, compare, i, "actual", actual_flags, totals_table_actual,
                       totals);
        if (report->viewing.shows_fractions) {
            add_set_column(report, table, compare, i, "fraction", ITEM_ODDS, totals_table_fraction,
                           totals);
        }
    }
    if (!compare_is_plain(compare)) {
        totals_table_add_labels(table, labelled);
    }
    const char *list = report_take(report, &counts);
    if (run->rolls > 0) {
        report->selection = report_text(report, "%s came up %s.",
                                        sentences_total(report, labels, positions[row]).text, list);
    }
    return positions[row];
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

static const char *describe_duel(report_type *report, const compare_type *compare,
                                 const duel_type *duel) {
    bool is_behind = lead_in(duel) < 0;
    return report_text(report, "%s %s %s: it wins %s, loses %s and ties %s.",
                       compare->tags[is_behind ? duel->b : duel->a],
                       lead_in(duel) == 0 ? "is level with" : "beats",
                       compare->tags[is_behind ? duel->a : duel->b],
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
        text_add(&links, "%s beats %s", compare->tags[circle[i]],
                 compare->tags[circle[(i + 1) % length]]);
    }
    if (length > 0) {
        report_say(report, ITEM_ODDS, "The dice beat each other in a circle: %s.",
                   report_take(report, &links));
    }
}

static const char *winning_rule(const compare_type *compare) {
    static const char *const rules[] = {[RESULT_NUMBER] = " In each pair the higher total wins.",
                                        [RESULT_TEST] = " In each pair Yes beats No.",
                                        [RESULT_AVERAGE] = " In each pair the higher one wins.",
                                        [RESULT_WORD] = ""};
    return rules[compare_labelled_set(compare)->distribution.labels.kind];
}

void compare_report(const run_type *run, report_type *report) {
    const compare_type *compare = run->state;
    bool shows_duels = report->viewing.view == &view_duels || report->viewing.view == &view_faces;
    report->extent =
        report_text(report, "%s", number_of(run->rolls, run->has_words ? "round" : "duel").text);
    if (run->has_words) {
        report->question = "How often does each result come up?";
    }
    report->method = report_text(report,
                                 "Boxcars calculated the exact odds of each set of dice, then "
                                 "rolled them all together %s.%s",
                                 number_of(run->rolls, "time").text, winning_rule(compare));
    chart_type chart = totals_chart_histogram(report, compare_labelled_set(compare));
    chart.has_selection = chart.is_pickable = !shows_duels;
    chart.needs_room = compare->are_averages;
    bool shows_averages = report->viewing.view == &view_average;
    if (shows_averages) {
        average_view_report(report, compare->sets, compare->count, compare_series(compare, report),
                            run->goal);
    } else if (!shows_duels) {
        chart.selection = report_totals(run, report);
    }
    /* One average among so many says little, until the reader asks about it. */
    if (compare->are_averages && report->viewing.selected == NO_ROW) {
        chart.has_selection = false;
        report->selection = NULL;
    }
    if (compare->duel_count > 0) {
        report_duels(run, report);
    }
    compare_say_chances(compare, report);
    compare_say_spreads(compare, report);
    report_circle(compare, report);
    size_t selected = shows_duels ? report_select(report, compare->duel_count, 0) : 0;
    for (size_t d = 0; d < compare->duel_count; d++) {
        const char *sentence = describe_duel(report, compare, &compare->duels[d]);
        bool is_selected = shows_duels && d == selected && !report->viewing.hides_odds;
        report_say(report, ITEM_ODDS | (is_selected ? ITEM_DETAIL : 0), "%s", sentence);
        report->selection = is_selected ? sentence : report->selection;
    }
    compare_report_sets(run, report, &chart);
    if (report->viewing.view == &view_duels) {
        compare_chart_duels(run, report, chart);
    }
    if (shows_duels ? !compare_chart_faces(run, report) : !shows_averages) {
        report_chart(report, ITEM_MAIN, chart);
    }
    for (size_t i = 0; i < compare->count; i++) {
        sentences_kept(report, &compare->sets[i], compare->tags[i]);
        sentences_notation(report, &compare->sets[i], false);
    }
}

void compare_json(const run_type *run, document_type *document) {
    const compare_type *compare = run->state;
    document_count(document->root, "rolls", run->rolls);
    json_t *entries = document_put(document->root, "entries", json_array());
    for (size_t i = 0; i < compare->count; i++) {
        json_t *entry = document_put(entries, NULL, json_object());
        totals_table_odds_json(document, entry, &compare->sets[i]);
        if (document->viewing.view == &view_average) {
            average_view_json(entry, &compare->sets[i]);
        }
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

/* A vote comes before the screen that says which dice are A and B. */
static phrase_type full_name(const compare_type *compare, size_t set) {
    const counted_rolls_type *dice = &compare->sets[set];
    const char *title = dice->expression.title;
    return compare->are_named
               ? text_phrase("%s", title)
               : text_phrase("%s (%s)", compare->tags[set],
                             text_shortened(title != NULL ? title : dice->name, WIDEST_NAME).text);
}

/* Of the first duel; or, for words, of the first set. */
void compare_count_results(const run_type *run, result_counts_type *results) {
    const compare_type *compare = run->state;
    if (compare->duel_count == 0) {
        *results = result_counts_of(compare->sets);
        return;
    }
    const duel_type *duel = compare->duels;
    *results = (result_counts_type){.heading = "winner", .are_wins = true};
    result_counts_add(results, full_name(compare, 0).text,
                      counter_value(&duel->outcomes[OUTCOME_WIN]));
    result_counts_add(results, full_name(compare, 1).text,
                      counter_value(&duel->outcomes[OUTCOME_LOSE]));
    if (mpz_sgn(duel->contest.ways[OUTCOME_TIE]) > 0) {
        result_counts_add(results, "a tie", counter_value(&duel->outcomes[OUTCOME_TIE]));
    }
}

/* About the better of the first two sets. */
void compare_facts(const run_type *run, json_t *facts) {
    const compare_type *compare = run->state;
    const duel_type *duel = compare->duels;
    document_text(facts, "rolls", number_grouped(run->rolls).text);
    if (compare->duel_count == 0) {
        return;
    }
    bool is_behind = lead_in(duel) < 0;
    outcome_kind better = is_behind ? OUTCOME_LOSE : OUTCOME_WIN;
    chance_type won =
        chance_of_counts(counter_value(&duel->outcomes[better]), LARGER(times_fought(duel), 1));
    document_text(facts, "better",
                  lead_in(duel) == 0 ? "neither" : full_name(compare, is_behind).text);
    document_text(facts, "better odds", percent_of(duel, better).text);
    document_text(facts, "better won", chance_percent(won, 2).text);
}
