#include "boxcars/core/odds/rules/rules_odds.h"

#include "boxcars/core/odds/rules/go_length.h"
#include "boxcars/core/odds/rules/loops.h"
#include "boxcars/core/odds/rules/memo.h"
#include "boxcars/core/odds/rules/results.h"
#include "boxcars/core/odds/rules/simpler_cards.h"
#include "boxcars/support/memory.h"

#include <stdlib.h>

/* The calculation must not move afterwards. Returns the one state that a go starts in. */
static cases_type begin(calculation_type *calculation, const expression_type *expression,
                        progress_type *progress, problem_type *problem) {
    arena_type memory = {0};
    expression = simpler_cards(expression, &memory);
    *calculation = (calculation_type){
        .expression = expression,
        .memory = memory,
        .meter = meter_make_paced(progress),
        .store = {member_lists_make(), .meter = &calculation->meter},
        .node_memos = memory_allocate(expression->node_count, sizeof(memo_type)),
        .rule_memos = memory_allocate(expression->rule_count, sizeof(memo_type)),
        .joint_memos = memory_allocate(expression->rule_count, sizeof(memo_type)),
        .most_counts = memory_allocate(expression->node_count, sizeof(int64_t)),
        .most_passes = memory_allocate(expression->rule_count, sizeof(double)),
        .problem = problem};
    needs_find(&calculation->needs, expression, &calculation->meter);
    if (calculation_wants_explaining(calculation)) {
        calculation_explain(calculation, expression->rules->offset,
                            "Too many names depend on each other", "Use fewer names.");
    }
    int64_t *state = memory_allocate(calculation->needs.width, sizeof *state);
    needs_forget(&calculation->needs, NULL, state);
    cases_type states = cases_certain(state, calculation->needs.width, &calculation->meter);
    free(state);
    return states;
}

static bool finish(calculation_type *calculation, cases_type *states) {
    const expression_type *expression = calculation->expression;
    if (calculation_wants_explaining(calculation)) {
        calculation_explain(calculation, expression->rules[expression->rule_count - 1].offset,
                            "There are too many results", "Use fewer or smaller dice.");
    }
    cases_free(states);
    memo_free_all(calculation);
    needs_free(&calculation->needs);
    tuple_set_free(&calculation->store.lists);
    free(calculation->node_memos);
    free(calculation->rule_memos);
    free(calculation->joint_memos);
    free(calculation->store.ends.values);
    free(calculation->most_counts);
    free(calculation->most_passes);
    arena_free(&calculation->memory);
    stop_kind stop = calculation->meter.stop;
    if (stop == STOP_ROOM || stop == STOP_CANCELLED) {
        return meter_refuse(&calculation->meter, "these rules", calculation->problem);
    }
    return stop == STOP_NONE;
}

static void refuse_none_kept(calculation_type *calculation) {
    if (calculation_stop(calculation)) {
        expression_fail(calculation->expression, calculation_last_offset(calculation, RULE_GIVEN),
                        calculation->problem,
                        "That never happens, so every go would be thrown away. After \"given\", "
                        "put a test that can come true.");
    }
}

static void check_all_ended(calculation_type *calculation, const cases_type *states) {
    const expression_type *expression = calculation->expression;
    size_t loop = 0;
    for (size_t row = 0; row < cases_count(states); row++) {
        if (cases_row(states, row)[COLUMN_STATUS] != STATUS_ENDED &&
            calculation_stop(calculation)) {
            expression_fail(expression, expression->rules[expression->rule_count - 1].offset,
                            calculation->problem,
                            "%s end with no result. Add a last line that gives one, such as "
                            "result 0.%s",
                            cases_count(states) > 1 ? "Some goes" : "The goes",
                            expression_outer_loops(expression, &loop) == 1
                                ? " To count the passes of the loop, use wait."
                                : "");
        }
    }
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
    cases_type states = begin(&calculation, expression, progress, problem);
    meter_narrow(&calculation.meter, (portion_type){0, 1}, 0, 0.9);
    states_run(&calculation, 0, expression->rule_count, &states);
    meter_narrow(&calculation.meter, (portion_type){0, 1}, 0.9, 1);
    check_all_ended(&calculation, &states);
    if (cases_count(&states) == 0) {
        refuse_none_kept(&calculation);
    }
    go_length_check(&calculation);
    if (calculation_is_going(&calculation)) {
        results_gather(&calculation, &states, odds);
    }
    if (finish(&calculation, &states)) {
        return true;
    }
    weights_free(&odds->weights);
    labels_free(&odds->labels);
    result_index_free(&odds->index);
    return false;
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
    cases_type states = begin(&calculation, expression, progress, problem);
    meter_narrow(&calculation.meter, (portion_type){0, 1}, 0, 0.2);
    states_run(&calculation, 0, loop, &states);
    meter_narrow(&calculation.meter, (portion_type){0, 1}, 0.2, 1);
    if (cases_count(&states) > 0) {
        loops_count_passes(&calculation, loop, &states, states_run, chain);
    }
    if (!can_stop(chain)) {
        refuse_none_kept(&calculation);
    }
    go_length_check(&calculation);
    return finish(&calculation, &states);
}
