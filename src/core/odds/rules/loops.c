#include "boxcars/core/odds/rules/loops.h"

#include "boxcars/core/odds/chance.h"
#include "boxcars/core/odds/rules/followed_name.h"
#include "boxcars/core/odds/rules/one_rule.h"
#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* A loop that has come this far is itself to blame for a limit, and not the line that it was at. */
enum { MANY_PASSES = 8, MANY_STATES = 100 };

/* A name that is this many passes from the start, and still growing, is taken to be endless. */
enum { ENDLESS_PASSES = 200 };

typedef struct {
    calculation_type *calculation;
    size_t rule;
    states_function *run;
    tuple_set_type states;
    markov_type chain;
    size_t depth; /* the most passes that it takes to reach a state that has been explored */
} loop_type;

static void run_pass(const loop_type *loop, cases_type *states) {
    meter_type *meter = &loop->calculation->meter;
    portion_type whole = meter->portion;
    meter_narrow(meter, whole, 0, 0.1);
    one_rule_begin_pass(loop->calculation, loop->rule, states);
    meter_narrow(meter, whole, 0.1, 1);
    loop->run(loop->calculation, loop->rule + 1,
              loop->calculation->expression->rules[loop->rule].next, states);
}

static void blame_loop(const loop_type *loop, const char *advice) {
    calculation_type *calculation = loop->calculation;
    phrase_type names = calculation_names(calculation, calculation->needs.rules[loop->rule].head);
    calculation->is_explained = false;
    if (calculation_wants_explaining(calculation)) {
        calculation_explain(
            calculation, calculation->expression->rules[loop->rule].offset,
            names.text[0] == '\0'
                ? "This loop has too many passes"
                : text_phrase("This loop has too many cases of %s", names.text).text,
            text_phrase("%s%s", advice, followed_name_advice(calculation->expression)).text);
    }
}

/* Copies a state. If it has left the loop, the copy goes on to the line after that. */
static void copy_leaver(int64_t *row, const int64_t *state, size_t width) {
    memcpy(row, state, width * sizeof *row);
    if (row[COLUMN_STATUS] == STATUS_LEFT_LOOP) {
        row[COLUMN_STATUS] = STATUS_GOING;
    }
}

/* Moves the states that are no longer in the loop to another table. Before the loop, any that have
 * left one have left a loop around it, and stay so. */
static void take_leavers(cases_type *states, cases_type *leavers, bool is_before_loop) {
    size_t width = states->rows.width;
    cases_type going = cases_make_like(width, states);
    cases_type gone = cases_make_like(width, states);
    int64_t *row = memory_allocate(width, sizeof *row);
    for (size_t i = 0; i < cases_count(states); i++) {
        const int64_t *state = cases_row(states, i);
        copy_leaver(row, state, width);
        cases_add(state[COLUMN_STATUS] == STATUS_GOING ? &going : &gone,
                  is_before_loop ? state : row, states->ways[i], NULL);
    }
    cases_merge(leavers, &gone);
    cases_free(&gone);
    cases_replace(states, going);
    free(row);
}

static void repeat_times(const loop_type *loop, cases_type *states, cases_type *leavers) {
    calculation_type *calculation = loop->calculation;
    meter_type *meter = &calculation->meter;
    size_t counter = calculation->needs.rules[loop->rule].counter;
    size_t most = 0;
    for (size_t row = 0; row < cases_count(states); row++) {
        most = LARGER(most, (size_t)cases_row(states, row)[counter]);
    }
    calculation->most_passes[loop->rule] =
        LARGER(calculation->most_passes[loop->rule], (double)most);
    portion_type whole = meter->portion;
    size_t done = 0;
    for (; cases_count(states) > 0 && meter_step(meter, whole, done, most + 1); done++) {
        run_pass(loop, states);
        take_leavers(states, leavers, false);
    }
    if (done >= MANY_PASSES && !meter_is_going(meter)) {
        blame_loop(loop, "Use fewer passes, fewer names or smaller dice.");
    }
}

/* How far from 0 a column gets, in the states from `first` up to `end`. */
static int64_t furthest_value(const loop_type *loop, size_t column, size_t first, size_t end) {
    int64_t furthest = 0;
    for (size_t i = first; i < end; i++) {
        int64_t value = tuple_set_row(&loop->states, i)[column];
        if (value != MISSING) {
            furthest = LARGER(furthest, imaxabs(value));
        }
    }
    return furthest;
}

/* The name whose values have gone furthest from 0, beyond those of the first half of the states.
 * NULL if none has, as in a battle that counts down from large numbers. */
static const char *growing_name(const loop_type *loop) {
    const needs_type *needs = &loop->calculation->needs;
    size_t half = loop->states.count / 2;
    const char *growing = NULL;
    int64_t most = 0;
    for (size_t column = COLUMN_FIRST_NAME; column < needs->width; column++) {
        int64_t growth = furthest_value(loop, column, half, loop->states.count) -
                         furthest_value(loop, column, 0, half);
        if (needs->columns[column].name != NO_NODE && growth > most) {
            most = growth;
            growing = needs->expression->names[needs->columns[column].name].spelling;
        }
    }
    return growing;
}

static void explain_exploring(const loop_type *loop) {
    calculation_type *calculation = loop->calculation;
    const expression_type *expression = calculation->expression;
    stop_kind stop = calculation->meter.stop;
    const char *name = growing_name(loop);
    if (stop == STOP_FAULT || stop == STOP_CANCELLED || loop->chain.state_count < MANY_STATES) {
        return;
    }
    calculation->is_explained = true;
    if (name != NULL && loop->depth >= ENDLESS_PASSES) {
        expression_fail(expression, expression->rules[loop->rule].offset, calculation->problem,
                        "In this loop %s keeps growing, so there are endlessly many results, or "
                        "too many to work out. Hold it to a limit, as in min(%s, 20).%s%s",
                        name, name,
                        expression->is_for_passes ? ""
                                                  : " To count the passes, use wait, not odds.",
                        followed_name_advice(expression));
    } else if (loop->states.count > MARKOV_MOST_STATES) {
        expression_fail(
            expression, expression->rules[loop->rule].offset, calculation->problem,
            "This loop has too many cases of %s, or endlessly many: the most is %s. "
            "Use smaller numbers or fewer names.",
            calculation_names(calculation, calculation->needs.rules[loop->rule].head).text,
            number_grouped(MARKOV_MOST_STATES).text);
    } else {
        blame_loop(loop, "Use smaller numbers or fewer names.");
    }
}

static size_t add_state(loop_type *loop, const int64_t *state) {
    meter_type *meter = &loop->calculation->meter;
    size_t count = loop->states.count;
    size_t number = tuple_set_add(&loop->states, state);
    double bytes = number == count ? (double)(loop->states.width * sizeof *state) : 0;
    loop->chain.bytes += bytes;
    meter_hold(meter, bytes);
    if (loop->states.count > MARKOV_MOST_STATES) {
        meter_stop(meter, STOP_ROWS);
    }
    return number;
}

/* Finds every state that the loop can reach, and the steps between them. A state that is no longer
 * in the loop has no steps. Nobody can tell how far this has come, so it shows no progress. */
static void explore(loop_type *loop, const cases_type *starts) {
    meter_type *meter = &loop->calculation->meter;
    for (size_t row = 0; row < cases_count(starts); row++) {
        add_state(loop, cases_row(starts, row));
    }
    size_t end_of_depth = loop->states.count;
    portion_type whole = meter->portion;
    for (size_t i = 0; i < loop->states.count && meter_is_going(meter); i++) {
        markov_state_type *state = markov_add_state(&loop->chain, meter);
        if (i < cases_count(starts)) {
            markov_set_chance(state->start, starts->ways[i], starts->all, meter);
        }
        if (i == end_of_depth) {
            end_of_depth = loop->states.count;
            loop->depth++;
        }
        if (tuple_set_row(&loop->states, i)[COLUMN_STATUS] != STATUS_GOING) {
            continue;
        }
        cases_type next = cases_certain(tuple_set_row(&loop->states, i), loop->states.width, meter);
        meter_narrow(meter, whole, 0, 0);
        run_pass(loop, &next);
        for (size_t row = 0; row < cases_count(&next) && meter_is_going(meter); row++) {
            markov_add_step(&loop->chain, add_state(loop, cases_row(&next, row)), next.ways[row],
                            next.all, meter);
        }
        cases_free(&next);
    }
    if (!meter_is_going(meter)) {
        explain_exploring(loop);
    }
    meter->portion = whole;
}

static void note_passes(const loop_type *loop, const cases_type *starts, mpq_t *visits) {
    mpq_t entered, passes;
    mpq_inits(entered, passes, NULL);
    cases_chance(starts, entered);
    double mean = 0;
    for (size_t i = 0; i < loop->chain.state_count && meter_check(&loop->calculation->meter, 0, 1);
         i++) {
        if (tuple_set_row(&loop->states, i)[COLUMN_STATUS] == STATUS_GOING) {
            mpz_mul(mpq_numref(passes), mpq_numref(visits[i]), mpq_denref(entered));
            mpz_mul(mpq_denref(passes), mpq_denref(visits[i]), mpq_numref(entered));
            mean += chance_ratio(mpq_numref(passes), mpq_denref(passes));
        }
    }
    double *most = &loop->calculation->most_passes[loop->rule];
    *most = LARGER(*most, mean);
    mpq_clears(entered, passes, NULL);
}

/* Explores the loop, and returns the mean visits to each state. */
static mpq_t *solve(loop_type *loop, const cases_type *starts) {
    calculation_type *calculation = loop->calculation;
    const expression_type *expression = calculation->expression;
    explore(loop, starts);
    mpq_t *visits = markov_starts(&loop->chain);
    if (!calculation_is_going(calculation)) {
        return visits;
    }
    if (!markov_visits(&loop->chain, visits, &calculation->meter) &&
        calculation_stop(calculation)) {
        expression_fail(expression, expression->rules[loop->rule].offset, calculation->problem,
                        "This can go on for ever. Give every go a way out, with \"repeat until\" "
                        "and a test that can come true, or with \"result ... if\".");
    }
    if (calculation_is_going(calculation)) {
        note_passes(loop, starts, visits);
    } else {
        blame_loop(loop, "Use smaller numbers or fewer names.");
    }
    return visits;
}

static void repeat_until(loop_type *loop, const cases_type *states, cases_type *leavers) {
    meter_type *meter = &loop->calculation->meter;
    portion_type whole = meter->portion;
    meter_narrow(meter, whole, 0, 0.9);
    mpq_t *visits = solve(loop, states);
    int64_t *row = memory_allocate(loop->states.width, sizeof *row);
    whole = meter_narrow(meter, whole, 0.9, 1);
    for (size_t done = 0; meter_step(meter, whole, done, loop->chain.state_count); done++) {
        size_t i = loop->chain.state_count - 1 - done; /* the largest denominators come first */
        if (tuple_set_row(&loop->states, i)[COLUMN_STATUS] != STATUS_GOING) {
            copy_leaver(row, tuple_set_row(&loop->states, i), loop->states.width);
            cases_add_fraction(leavers, row, visits[i]);
        }
    }
    free(row);
    markov_free_fractions(visits, loop->chain.state_count);
    markov_free(&loop->chain, meter);
    tuple_set_free(&loop->states);
}

static loop_type enter(calculation_type *calculation, size_t rule, cases_type *states,
                       states_function *run) {
    portion_type whole = calculation->meter.portion;
    meter_narrow(&calculation->meter, whole, 0, 0);
    one_rule_run(calculation, rule, states);
    calculation->meter.portion = whole;
    return (loop_type){calculation, rule, run, .states.width = calculation->needs.width};
}

void loops_run(calculation_type *calculation, size_t rule, cases_type *states,
               states_function *run) {
    loop_type loop = enter(calculation, rule, states, run);
    cases_type leavers = cases_make(calculation->needs.width, &calculation->meter);
    take_leavers(states, &leavers, true);
    if (calculation->expression->rules[rule].kind == RULE_REPEAT_TIMES) {
        repeat_times(&loop, states, &leavers);
    } else if (cases_count(states) > 0) {
        repeat_until(&loop, states, &leavers);
    }
    cases_replace(states, leavers);
}

/* The chance that a go is kept, once it is out of the loop. */
static void find_stop(loop_type *loop, size_t state) {
    calculation_type *calculation = loop->calculation;
    const expression_type *expression = calculation->expression;
    int64_t *row = memory_allocate(loop->states.width, sizeof *row);
    copy_leaver(row, tuple_set_row(&loop->states, state), loop->states.width);
    cases_type rest = cases_certain(row, loop->states.width, &calculation->meter);
    loop->run(calculation, expression->rules[loop->rule].next, expression->rule_count, &rest);
    cases_chance(&rest, loop->chain.states[state].stop);
    cases_free(&rest);
    free(row);
}

void loops_count_passes(calculation_type *calculation, size_t rule, cases_type *states,
                        states_function *run, markov_type *chain) {
    loop_type loop = enter(calculation, rule, states, run);
    mpq_t *visits = solve(&loop, states);
    markov_free_fractions(visits, loop.chain.state_count);
    for (size_t i = 0; i < loop.chain.state_count && calculation_is_going(calculation); i++) {
        if (tuple_set_row(&loop.states, i)[COLUMN_STATUS] != STATUS_GOING) {
            find_stop(&loop, i);
        }
    }
    /* Leaving by the loop's own test takes no pass, so that step becomes a way of stopping. */
    for (size_t i = 0; i < loop.chain.state_count && calculation_is_going(calculation); i++) {
        markov_state_type *state = &loop.chain.states[i];
        for (size_t s = state->first_step; s < state->end_step; s++) {
            markov_step_type *step = &loop.chain.steps[s];
            if (tuple_set_row(&loop.states, step->to)[COLUMN_STATUS] == STATUS_LEFT_LOOP) {
                mpq_mul(step->chance, step->chance, loop.chain.states[step->to].stop);
                mpq_add(state->stop, state->stop, step->chance);
                mpq_set_ui(step->chance, 0, 1);
            }
        }
    }
    tuple_set_free(&loop.states);
    *chain = loop.chain;
}
