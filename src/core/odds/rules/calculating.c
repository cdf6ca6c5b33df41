#include "boxcars/core/odds/rules/calculating.h"

#include "boxcars/core/odds/rules/memo.h"
#include "boxcars/core/odds/rules/simpler_cards.h"
#include "boxcars/core/odds/rules/simpler_counts.h"
#include "boxcars/support/memory.h"

#include <stdlib.h>

cases_type calculating_begin(calculation_type *calculation, const expression_type *expression,
                             progress_type *progress, problem_type *problem) {
    arena_type memory = {0};
    expression = simpler_cards(simpler_counts(expression, &memory), &memory);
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

bool calculating_finish(calculation_type *calculation, cases_type *states) {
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

void calculating_refuse_none_kept(calculation_type *calculation) {
    if (calculation_stop(calculation)) {
        expression_fail(calculation->expression, calculation_last_offset(calculation, RULE_GIVEN),
                        calculation->problem,
                        "That never happens, so every go would be thrown away. After \"given\", "
                        "put a test that can come true.");
    }
}
