#include "boxcars/core/odds/rules/pass_chain.h"

#include "boxcars/core/notation/fraction.h"
#include "boxcars/core/odds/markov.h"
#include "boxcars/core/odds/rules/followed_rules.h"
#include "boxcars/core/odds/rules/one_rule.h"
#include "boxcars/core/odds/rules/states.h"
#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <stdlib.h>
#include <string.h>

static size_t counter_column(const pass_chain_type *chain) {
    return chain->calculation->needs.rules[chain->followed.loop].counter;
}

/* The last line of the rules reads the name, so its column is the one that this line needs. */
static int64_t value_in(const pass_chain_type *chain, const int64_t *state) {
    const calculation_type *calculation = chain->calculation;
    const expression_type *expression = calculation->expression;
    size_t node = expression->rules[expression->rule_count - 1].value;
    bool has_ended = state[COLUMN_STATUS] == STATUS_ENDED;
    return state[has_ended ? COLUMN_RESULT : calculation->needs.node_columns[node]];
}

/* Returns the number of the state that a row stands for. `state` is room to make it in. */
static int64_t add_state(pass_chain_type *chain, const int64_t *row, int64_t *state) {
    calculation_type *calculation = chain->calculation;
    size_t bytes = chain->states.width * sizeof *state;
    memcpy(state, row, bytes);
    if (row[COLUMN_STATUS] != STATUS_GOING) {
        state[COLUMN_STATUS] = STATUS_ENDED;
        state[COLUMN_RESULT] = value_in(chain, row);
        needs_forget(&calculation->needs, NULL, state);
    } else if (chain->has_one_bound && !chain->has_late_given) {
        /* No go leaves within the passes that are followed, so the states need not count them. */
        state[counter_column(chain)] = 1;
    }
    size_t count = chain->states.count;
    size_t number = tuple_set_add(&chain->states, state);
    meter_hold(&calculation->meter, number == count ? (double)bytes : 0);
    if (chain->states.count > MARKOV_MOST_STATES) {
        meter_stop(&calculation->meter, STOP_ROWS);
    }
    return (int64_t)number;
}

/* Adds a go that has left the loop, as far as the lines after the loop keep it. */
static void add_if_kept(pass_chain_type *chain, cases_type *table, int64_t number,
                        const cases_type *rows, size_t row) {
    calculation_type *calculation = chain->calculation;
    const expression_type *expression = calculation->expression;
    int64_t *state = memory_allocate(rows->rows.width, sizeof *state);
    memcpy(state, cases_row(rows, row), rows->rows.width * sizeof *state);
    state[COLUMN_STATUS] = STATUS_GOING;
    cases_type rest = cases_certain(state, rows->rows.width, &calculation->meter);
    states_run(calculation, expression->rules[chain->followed.loop].next, expression->rule_count,
               &rest);
    cases_type kept = cases_make_like(1, &rest);
    for (size_t way = 0; way < cases_count(&rest); way++) {
        cases_add(&kept, &number, rest.ways[way], NULL);
    }
    cases_mix(table, rows, row, &kept);
    cases_free(&kept);
    cases_free(&rest);
    free(state);
}

/* Turns a table of whole states into one of their numbers. */
static cases_type number_states(pass_chain_type *chain, const cases_type *rows) {
    cases_type table = cases_make_like(1, rows);
    cases_type leavers = cases_make(1, rows->meter);
    int64_t *state = memory_allocate(rows->rows.width, sizeof *state);
    for (size_t row = 0; row < cases_count(rows) && meter_is_going(rows->meter); row++) {
        int64_t number = add_state(chain, cases_row(rows, row), state);
        if (chain->has_late_given && cases_row(rows, row)[COLUMN_STATUS] == STATUS_LEFT_LOOP) {
            add_if_kept(chain, &leavers, number, rows, row);
        } else {
            cases_add(&table, &number, rows->ways[row], NULL);
        }
    }
    cases_merge(&table, &leavers);
    cases_free(&leavers);
    free(state);
    return table;
}

static void find_bound(pass_chain_type *chain, const cases_type *states) {
    size_t counter = counter_column(chain);
    size_t fewest = SIZE_MAX;
    chain->bound = counter != 0 ? 0 : SIZE_MAX;
    for (size_t row = 0; row < cases_count(states) && counter != 0; row++) {
        const int64_t *state = cases_row(states, row);
        if (state[COLUMN_STATUS] == STATUS_GOING) {
            fewest = SMALLER(fewest, (size_t)state[counter]);
            chain->bound = LARGER(chain->bound, (size_t)state[counter]);
        }
    }
    chain->has_one_bound = counter != 0 && fewest == chain->bound;
}

pass_chain_type pass_chain_make(calculation_type *calculation, followed_type followed,
                                cases_type *states) {
    pass_chain_type chain = {calculation, followed,
                             followed_rules_have_late_given(calculation->expression, followed),
                             .states.width = calculation->needs.width};
    states_run(calculation, 0, followed.loop, states);
    one_rule_run(calculation, followed.loop, states);
    find_bound(&chain, states);
    chain.start = number_states(&chain, states);
    return chain;
}

void pass_chain_free(pass_chain_type *chain) {
    for (size_t i = 0; i < chain->explored; i++) {
        cases_free(&chain->passes[i].next);
    }
    free(chain->passes);
    cases_free(&chain->start);
    tuple_set_free(&chain->states);
}

static void explore_next_state(pass_chain_type *chain) {
    calculation_type *calculation = chain->calculation;
    size_t loop = chain->followed.loop;
    cases_type rows = cases_certain(tuple_set_row(&chain->states, chain->explored),
                                    chain->states.width, &calculation->meter);
    one_rule_begin_pass(calculation, loop, &rows);
    pass_type pass = {.makes_pass = false};
    for (size_t row = 0; row < cases_count(&rows); row++) {
        pass.makes_pass = pass.makes_pass || cases_row(&rows, row)[COLUMN_STATUS] == STATUS_GOING;
    }
    states_run(calculation, loop + 1, calculation->expression->rules[loop].next, &rows);
    pass.next = number_states(chain, &rows);
    cases_free(&rows);
    chain->passes = memory_grow(chain->passes, &chain->capacity, chain->explored + 1, sizeof pass);
    chain->passes[chain->explored++] = pass;
}

/* A guess at the share that is done: each depth to come brings as many new states as this one. */
static double share_explored(const pass_chain_type *chain, size_t first, size_t end, size_t depth) {
    double through = (double)(chain->explored - first + 1) / (double)(end - first);
    double each = (double)(chain->states.count - end) / through;
    double depths_left = (double)SMALLER(depth - chain->depth - 1, FOLLOWED_MOST_PASSES);
    return (double)chain->explored / ((double)end + each * depths_left);
}

void pass_chain_explore(pass_chain_type *chain, size_t depth) {
    meter_type *meter = &chain->calculation->meter;
    portion_type whole = meter->portion;
    while (chain->depth < depth && meter_is_going(meter)) {
        size_t first = chain->explored;
        size_t end = chain->states.count;
        while (chain->explored < end && meter_is_going(meter)) {
            double share = share_explored(chain, first, end, depth);
            meter_narrow(meter, whole, share, share);
            explore_next_state(chain);
        }
        if (meter_is_going(meter)) {
            chain->depth = chain->explored == chain->states.count ? SIZE_MAX : chain->depth + 1;
        } else {
            while (chain->explored > first) { /* what a stopped meter has made means nothing */
                cases_free(&chain->passes[--chain->explored].next);
            }
        }
    }
}

bool pass_chain_has_ended(const pass_chain_type *chain, size_t state) {
    return tuple_set_row(&chain->states, state)[COLUMN_STATUS] == STATUS_ENDED;
}

void pass_chain_value(const pass_chain_type *chain, size_t state, mpq_t value) {
    fraction_type fraction = {value_in(chain, tuple_set_row(&chain->states, state)), 1};
    if (chain->calculation->expression->result.kind == RESULT_FRACTION) {
        fraction = fraction_unpack(fraction.above);
    }
    number_set_big(mpq_numref(value), fraction.above);
    number_set_big(mpq_denref(value), fraction.below);
}
