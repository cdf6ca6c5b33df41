/* What Compare reports in every view, and what lessons may quote. */
#include "boxcars/experiments/compare/compare.h"
#include "boxcars/support/number.h"
#include "boxcars/views/sentences.h"
#include "boxcars/views/totals_json.h"

static const char *winning_rule(const compare_type *compare) {
    static const char *const rules[] = {[RESULT_NUMBER] = " In each pair the higher result wins.",
                                        [RESULT_TEST] = " In each pair Yes beats No.",
                                        [RESULT_FRACTION] = " In each pair the higher one wins.",
                                        [RESULT_WORD] = ""};
    return rules[compare_result_kind(compare)];
}

void compare_report(const run_type *run, report_type *report) {
    const compare_type *compare = run->state;
    bool has_words = compare_result_kind(compare) == RESULT_WORD;
    about_type *about = &report->about;
    about->extent =
        report_text(report, "%s", number_of(run->rolls, has_words ? "round" : "duel").text);
    if (has_words) {
        about->question = "How often does each result come up?";
    } else if (!compare_are_all(compare, THING_DIE)) {
        about->question = "Which is better, and how often does it win?";
    }
    about->method = report_text(report,
                                "Boxcars calculated the exact odds of each set, then "
                                "tried them all together %s.%s",
                                number_of(run->rolls, "time").text, winning_rule(compare));
    if (!has_words) {
        compare_add_duels(run, report);
    }
    compare_say_chances(compare, report);
    compare_say_spreads(compare, report);
    compare_say_circle(compare, report);
    if (compare->count > COMPARE_FEW_SETS) {
        compare_say_standings(compare, report);
    } else {
        compare_say_duels(compare, report);
    }
    compare_report_sets(compare, report);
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
        totals_json_odds(document, entry, &compare->sets[i]);
    }
    compare_duels_json(compare, document->root);
    compare_circle_json(compare, document->root);
}

/* The results are those of the first duel; or, for words, those of the first set. */
void compare_count_results(const run_type *run, result_counts_type *results) {
    const compare_type *compare = run->state;
    if (compare->duel_count == 0) {
        *results = result_counts_of(compare->sets);
        return;
    }
    const duel_type *duel = compare->duels;
    *results = (result_counts_type){.heading = "winner", .are_wins = true};
    result_counts_add(results, compare_full_name(compare, 0).text,
                      counter_value(&duel->outcomes[OUTCOME_WIN]));
    result_counts_add(results, compare_full_name(compare, 1).text,
                      counter_value(&duel->outcomes[OUTCOME_LOSE]));
    if (mpz_sgn(duel->contest.ways[OUTCOME_TIE]) > 0) {
        result_counts_add(results, "a tie", counter_value(&duel->outcomes[OUTCOME_TIE]));
    }
}

/* The facts are about the better of the first two sets. */
void compare_facts(const run_type *run, numbers_kind numbers, json_t *facts) {
    const compare_type *compare = run->state;
    const duel_type *duel = compare->duels;
    document_text(facts, "rolls", number_grouped(run->rolls).text);
    if (compare->duel_count == 0) {
        return;
    }
    bool is_behind = compare_lead_in(duel) < 0;
    outcome_kind better = is_behind ? OUTCOME_LOSE : OUTCOME_WIN;
    phrase_type name = compare_full_name(compare, is_behind ? duel->b : duel->a);
    document_text(facts, "better", compare_lead_in(duel) == 0 ? "neither" : name.text);
    document_text(facts, "better odds",
                  value_chance_text(compare_odds_in(compare, duel, better), numbers, 2).text);
    document_text(facts, "better won",
                  value_chance_text(compare_share_in(duel, better), numbers, 2).text);
}
