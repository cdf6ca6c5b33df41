#include "boxcars/lessons/step.h"

#include "boxcars/core/odds/totals.h"
#include "boxcars/engine/runs/result.h"
#include "boxcars/lessons/quotes.h"
#include "boxcars/support/number.h"

answers_type step_answers(const step_type *step, uint32_t seed) {
    answers_type answers = answers_copy(&step->answers);
    const answer_type *own = answers_find(&answers, setting_seed.name);
    if (own != NULL && own->source == SOURCE_DEFAULT) {
        answers_set(&answers, setting_seed.name, number_plain(seed).text, SOURCE_OPTION);
    }
    return answers;
}

conditions_type step_conditions(const step_type *step, conditions_type usual) {
    usual.is_interactive = usual.is_interactive && step->experiment->roll != NULL;
    usual.view = step->viewing.view;
    return usual;
}

run_type *step_start(const step_type *step, uint32_t seed, int threads, problem_type *problem) {
    answers_type answers = step_answers(step, seed);
    conditions_type conditions = run_conditions_for(step->experiment, step->viewing.view,
                                                    (conditions_type){.threads = threads});
    run_type *run = run_prepare(step->experiment, &answers, conditions, problem);
    answers_free(&answers);
    if (run != NULL && !run_start(run, problem)) {
        run_free(run);
        return NULL;
    }
    return run;
}

/* A number may also lie within a row, as the longest wait does. */
static size_t row_for(const run_type *run, viewing_type viewing, const char *name) {
    report_type report;
    result_report(run, viewing, &report);
    const table_type *table = report.tables;
    size_t row = quotes_find_row(table, name);
    uint64_t number = 0;
    problem_type unused;
    if (row == NO_ROW && table->positions != NULL &&
        number_parse_count(name, 0, INT64_MAX - 1, "", &number, &unused)) {
        row = totals_search(table->positions, table->row_count, (int64_t)number + 1) - 1;
    }
    report_free(&report);
    return row;
}

conclusion_type step_conclude(const step_type *step, const run_type *run, const hands_type *hands) {
    const lesson_entry_type *entries = step->entries;
    conclusion_type ending = {.viewing = step->viewing, .say = step->refusal};
    ending.viewing.hides_odds = step->viewing.hides_odds && !step->reveals_odds;
    quotes_type quotes;
    quotes_gather(&quotes, run, step->viewing);
    if (entries[ENTRY_SELECT].text != NULL) {
        const char *name =
            quotes_list(&quotes, entries[ENTRY_SELECT].text, &ending.memory).items[0];
        ending.viewing.selected = row_for(run, ending.viewing, name);
        quotes.report.selected = row_for(run, quotes.report.viewing, name);
    }
    if (entries[ENTRY_SAY].text != NULL) {
        ending.say = quotes_fill(&quotes, entries[ENTRY_SAY].text, &ending.memory);
    }
    const char *answer = entries[ENTRY_ANSWER].text;
    bool is_assumed = answer == NULL && step->are_choices_results && !run_is_odds_only(run);
    if (answer != NULL || is_assumed) {
        ending.answers = quotes_list(&quotes, is_assumed ? "{commonest}" : answer, &ending.memory);
    }
    if (answer != NULL && step->are_choices_results) {
        ending.answers.items[0] =
            quotes_result_named(&quotes, ending.answers.items[0], &ending.memory);
    }
    const char *lead = step->is_luck ? "This time it was" : "The answer is";
    if (ending.answers.count > 0) {
        text_type verdict = {0};
        text_add(&verdict, "%s ", lead);
        arena_join_texts(&verdict, ending.answers, QUOTES_MOST_TIED_SHOWN, "");
        text_add(&verdict, ".");
        ending.verdict = arena_keep(&ending.memory, text_take(&verdict));
    }
    if (hands != NULL && hands_total(hands) > 0) {
        ending.hands = arena_keep(&ending.memory, hands_describe(hands, lead, ending.answers));
    }
    quotes_free(&quotes);
    return ending;
}

void step_free_conclusion(conclusion_type *conclusion) {
    arena_free(&conclusion->memory);
    *conclusion = (conclusion_type){0};
}
