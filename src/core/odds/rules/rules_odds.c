#include "boxcars/core/odds/rules/rules_odds.h"

#include "boxcars/core/odds/rules/calculating.h"
#include "boxcars/core/odds/rules/followed_name.h"
#include "boxcars/core/odds/rules/go_length.h"
#include "boxcars/core/odds/rules/loops.h"
#include "boxcars/core/odds/rules/results.h"

/* Odds that take no more work than this are not worth doing without. */
static const double QUICK_SECONDS = 1;

static void check_all_ended(calculation_type *calculation, const cases_type *states) {
    const expression_type *expression = calculation->expression;
    size_t loop = 0;
    for (size_t row = 0; row < cases_count(states); row++) {
        if (cases_row(states, row)[COLUMN_STATUS] != STATUS_ENDED &&
            calculation_stop(calculation)) {
            expression_fail(expression, expression->rules[expression->rule_count - 1].offset,
                            calculation->problem,
                            "%s end with no result. Add a last line that gives one, such as "
                            "result 0.%s%s",
                            cases_count(states) > 1 ? "Some goes" : "The goes",
                            expression_outer_loops(expression, &loop) == 1
                                ? " To count the passes of the loop, use wait."
                                : "",
                            followed_name_advice(expression));
        }
    }
}

static void play_to_the_end(calculation_type *calculation, cases_type *states) {
    meter_narrow(&calculation->meter, (portion_type){0, 1}, 0, 0.9);
    states_run(calculation, 0, calculation->expression->rule_count, states);
    meter_narrow(&calculation->meter, (portion_type){0, 1}, 0.9, 1);
    check_all_ended(calculation, states);
    if (cases_count(states) == 0) {
        calculating_refuse_none_kept(calculation);
    }
    go_length_check(calculation);
}

bool rules_odds_calculate(const expression_type *expression, rules_odds_type *odds,
                          progress_type *progress, problem_type *problem) {
    if (expression->is_for_passes) {
        *odds = (rules_odds_type){.kept_chance.value = 1};
        weights_lay_out(&odds->weights, 0, 0, 1);
        mpz_set_ui(odds->weights.ways[0], 1);
        return true;
    }
    calculation_type calculation;
    cases_type states = calculating_begin(&calculation, expression, progress, problem);
    play_to_the_end(&calculation, &states);
    if (calculation_is_going(&calculation)) {
        results_gather(&calculation, &states, odds);
    }
    if (calculating_finish(&calculation, &states)) {
        return true;
    }
    weights_free(&odds->weights);
    labels_free(&odds->labels);
    result_index_free(&odds->index);
    return false;
}

effort_kind rules_odds_effort(const expression_type *expression, progress_type *progress) {
    calculation_type calculation;
    problem_type unused;
    cases_type states = calculating_begin(&calculation, expression, progress, &unused);
    calculation.meter.most_seconds = QUICK_SECONDS;
    play_to_the_end(&calculation, &states);
    if (calculating_finish(&calculation, &states)) {
        return EFFORT_SLIGHT;
    }
    return calculation.meter.stop == STOP_FAULT ? EFFORT_IN_VAIN : EFFORT_GREAT;
}

/* Every state of the chain can be reached, except by a step that has become a stop. */
static bool can_stop(const markov_type *chain) {
    for (size_t i = 0; i < chain->state_count; i++) {
        if (mpq_sgn(chain->states[i].stop) > 0) {
            return true;
        }
    }
    return false;
}

bool rules_odds_of_passes(const expression_type *expression, markov_type *chain,
                          progress_type *progress, problem_type *problem) {
    calculation_type calculation;
    size_t loop = 0;
    expression_outer_loops(expression, &loop);
    cases_type states = calculating_begin(&calculation, expression, progress, problem);
    meter_narrow(&calculation.meter, (portion_type){0, 1}, 0, 0.2);
    states_run(&calculation, 0, loop, &states);
    meter_narrow(&calculation.meter, (portion_type){0, 1}, 0.2, 1);
    if (cases_count(&states) > 0) {
        loops_count_passes(&calculation, loop, &states, states_run, chain);
    }
    if (!can_stop(chain)) {
        calculating_refuse_none_kept(&calculation);
    }
    go_length_check(&calculation);
    return calculating_finish(&calculation, &states);
}
