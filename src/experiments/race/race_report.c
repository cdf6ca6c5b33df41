#include "boxcars/engine/watching/shown_rolls.h"
#include "boxcars/experiments/race/race.h"
#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"
#include "boxcars/views/sentences.h"
#include "boxcars/views/totals_chart.h"
#include "boxcars/views/totals_facts.h"

enum { DECIMALS = 3, MOST_BESIDE_TABLE = 16 };

const view_type view_wins = {.name = "wins"};
const view_type view_track = {.name = "track"};

static phrase_type name_of(const race_type *race, size_t horse) {
    const distribution_type *horses = &race->wins.distribution;
    return labels_quoted(&horses->labels, horses->totals[horse]);
}

static phrase_type odds_of(const race_type *race, size_t horse) {
    return chance_percent(distribution_chance(&race->wins.distribution, horse), DECIMALS);
}

static phrase_type describe_standing(const race_type *race, const heat_type *heat) {
    size_t leader = 0;
    int leaders = 0;
    for (size_t horse = 0; horse < race->wins.distribution.length; horse++) {
        int lead = heat->steps[horse] - heat->steps[leader];
        leaders = lead > 0 ? 1 : leaders + (lead == 0);
        leader = lead > 0 ? horse : leader;
    }
    if (heat->is_over) {
        return text_phrase("horse %s wins!", name_of(race, leader).text);
    }
    if (heat->steps[leader] == 0) {
        return text_phrase("ready to start");
    }
    return leaders > 1 ? text_phrase("neck and neck")
                       : text_phrase("horse %s leads", name_of(race, leader).text);
}

static chart_type track_chart(report_type *report, const run_type *run, const heat_type *heat,
                              uint64_t number) {
    const race_type *race = run->state;
    track_type *track = report_allocate(report, 1, sizeof *track);
    *track = (track_type){race, heat, counted_rolls_prop(&run->counted), NO_ROW};
    if (shown_rolls_has_landed(report, &run->counted)) {
        distribution_find(&race->wins.distribution, run->counted.recent[0], &track->moved);
    }
    return (chart_type){CHART_OWN,
                        report_text(report, "Race %s: %s", number_grouped(number).text,
                                    describe_standing(race, heat).text),
                        .caption = "Each roll moves the horse with its total one step.",
                        .drawer = &race_track,
                        .data = track,
                        .needs_room = race->wins.distribution.length > MOST_BESIDE_TABLE};
}

static chart_type wins_chart(report_type *report, const run_type *run) {
    const race_type *race = run->state;
    chart_type chart = totals_chart(report, &race->wins, report->planned_trials);
    chart.title = "How often each horse won";
    chart.brief_title = "Wins";
    chart.counts_title = "Races won by each horse";
    chart.across = "horse";
    chart.prop = counted_rolls_prop(&run->counted);
    return chart;
}

/* The first race has the screen to itself. A page has its finish above the wins. */
static void add_charts(const run_type *run, report_type *report) {
    const race_type *race = run->state;
    bool is_first = run->done == (uint64_t)race->latest.is_over;
    chart_type wins = wins_chart(report, run); /* this selects a row, whichever chart is shown */
    if (report->viewing.view == &view_track) {
        report_chart(report, ITEM_MAIN,
                     track_chart(report, run, &race->latest, run->done + !race->latest.is_over));
        return;
    }
    report_chart(report, is_first ? ITEM_MAIN : ITEM_DETAIL,
                 track_chart(report, run, is_first ? &race->latest : &race->first, 1));
    if (!is_first) {
        report_chart(report, ITEM_MAIN, wins);
    }
}

static void say_selection(const run_type *run, report_type *report) {
    const race_type *race = run->state;
    size_t horse = report->selected;
    phrase_type won = number_grouped(tally_count(&race->wins.tally, horse));
    if (report->viewing.hides_odds) {
        report->selection = run->done == 0 ? NULL
                                           : report_text(report, "Horse %s has won %s of %s.",
                                                         name_of(race, horse).text, won.text,
                                                         number_of(run->done, "race").text);
    } else if (horse < race->idle) {
        report->selection = report_text(report, "Horse %s never moves: the dice cannot make %s.",
                                        name_of(race, horse).text, name_of(race, horse).text);
    } else {
        double expected = race->wins.distribution.chances[horse] * (double)run->done;
        phrase_type counts =
            text_phrase(": expected %s, won %s", sentences_expected(expected).text, won.text);
        report->selection =
            report_text(report, "Horse %s wins %s of races%s.", name_of(race, horse).text,
                        odds_of(race, horse).text, run->done > 0 ? counts.text : "");
    }
}

static void say_findings(const run_type *run, report_type *report) {
    const race_type *race = run->state;
    const distribution_type *dice = &run->counted.distribution;
    size_t favourite = race->wins.distribution.likeliest;
    if (run->done == 0) {
        report_say(report, ITEM_MAIN, "The first horse to make %s wins. Which will it be?",
                   number_of((uint64_t)race->parameters.length, "step").text);
    } else if (report->viewing.view != &view_track || run->done == 1) {
        bool is_news = run->done == 1 && race->latest.is_over;
        report_say(report, is_news ? ITEM_MAIN : ITEM_DETAIL, "Horse %s won the first race, in %s.",
                   name_of(race, race->first.winner).text,
                   number_of(race->first.goes, run->counted.unit).text);
    }
    if (race_odds_are_even(&dice->weights)) {
        report_say(report, ITEM_ODDS,
                   "Every horse that can move is as likely to win as any other.");
    } else {
        report_say(report, ITEM_ODDS, "%s comes up in %s of %s%ss, and wins %s of races.",
                   name_of(race, favourite).text,
                   chance_percent(distribution_chance(dice, favourite - race->idle), 2).text,
                   run->counted.expression.has_given ? "kept " : "", run->counted.unit,
                   odds_of(race, favourite).text);
    }
    sentences_fit(report, &race->wins);
    if (report->viewing.shows_fractions && !race->is_exact) {
        report_say(report, ITEM_ODDS, "The fractions for this race are too long to be given.");
    }
    sentences_kept(report, &run->counted, NULL);
    sentences_notation(report, &run->counted, true);
}

void race_report(const run_type *run, report_type *report) {
    const race_type *race = run->state;
    phrase_type steps = number_of((uint64_t)race->parameters.length, "step");
    /* The odds would spoil the first race. */
    report->viewing.hides_odds |= run->done == 0 && !report->is_final;
    report->question = "Which horse wins the race, and how often?";
    report->extent = report_text(report, "%s of %s", number_of(run->done, "race").text, steps.text);
    report->aim = report_text(report, "%s", steps.text);
    report->method =
        report_text(report,
                    "Boxcars rolled %s, and moved the horse with each result one "
                    "step, until one had made %s. It ran %s.",
                    run->counted.subject, steps.text, number_of(run->done, "race").text);
    bool shows_fractions = report->viewing.shows_fractions;
    report->viewing.shows_fractions = shows_fractions && race->is_exact;
    table_type *table = totals_table_add(
        report, &race->wins,
        (totals_headings_type){"Horse", "Wins", "Odds", "Actual", .count_flags = ITEM_DETAIL});
    report->viewing.shows_fractions = shows_fractions;
    table->percent_decimals = DECIMALS;
    table->is_whole = true;
    if (report->viewing.view == &view_track) {
        value_type *places =
            report_column(report, table, "Steps in the latest race", "steps", ITEM_DETAIL);
        for (size_t horse = 0; horse < table->row_count; horse++) {
            places[horse] = value_count((uint64_t)race->latest.steps[horse]);
        }
    }
    add_charts(run, report);
    if (race->latest.is_over && !report->is_final && report->viewing.moment == MOMENT_COUNTED) {
        report->lit = race->latest.winner;
    }
    say_selection(run, report);
    say_findings(run, report);
}

void race_json(const run_type *run, document_type *document) {
    const race_type *race = run->state;
    json_t *root = document->root;
    document_text(root, "dice", run->counted.expression.text);
    totals_table_reading_json(document, root, &run->counted);
    document_count(root, "length", (uint64_t)race->parameters.length);
    document_count(root, "repeats", run->done);
    document_count(root, "rolls", run->rolls);
    totals_table_rows_json(document, root, &race->wins,
                           document->viewing.shows_fractions && race->is_exact);
    totals_table_fit_json(root, statistics_fit(&race->wins.distribution, &race->wins.tally));
    json_t *steps = document_put(root, "first_race", json_array());
    for (size_t horse = 0; horse < race->wins.distribution.length && run->done > 0; horse++) {
        document_count(steps, NULL, (uint64_t)race->first.steps[horse]);
    }
}

/* What a class tallies in one race is its steps. */
void race_count_results(const run_type *run, result_counts_type *results) {
    const race_type *race = run->state;
    result_counts_type wins = result_counts_of(&race->wins);
    *results = (result_counts_type){.heading = "horse", .are_wins = run->goal > 1};
    for (size_t row = 0; row < wins.length; row++) {
        result_counts_add(results, result_counts_name(&wins, row).text,
                          results->are_wins ? result_counts_count(&wins, row)
                                            : (uint64_t)race->first.steps[row]);
    }
}

void race_facts(const run_type *run, json_t *facts) {
    const race_type *race = run->state;
    const distribution_type *horses = &race->wins.distribution;
    document_text(facts, "races", number_grouped(run->done).text);
    document_text(facts, "winner",
                  labels_text(&horses->labels, horses->totals[race->first.winner]).text);
    document_text(facts, "rolls", number_grouped(run->rolls).text);
    totals_facts_likeliest(horses, facts);
}
