#include "boxcars/core/odds/rules/pass_endings.h"

#include "boxcars/core/odds/markov.h"
#include "boxcars/support/memory.h"

#include <stdlib.h>

typedef struct {
    size_t from;
    size_t row; /* in that state's table */
} arrival_step_type;

/* The steps of a chain, sorted by where they lead. Goes that have ended take none. */
typedef struct {
    arrival_step_type *steps;
    size_t *starts; /* of the steps into each state; and then the end of them all */
} arrivals_type;

static size_t steps_from(const pass_chain_type *chain, size_t state) {
    bool has_steps = state < chain->explored && !pass_chain_has_ended(chain, state);
    return has_steps ? cases_count(&chain->passes[state].next) : 0;
}

static arrivals_type list_arrivals(const pass_chain_type *chain) {
    size_t count = chain->states.count;
    size_t *starts = memory_allocate(count + 1, sizeof *starts);
    for (size_t from = 0; from < count; from++) {
        for (size_t row = 0; row < steps_from(chain, from); row++) {
            starts[pass_chain_state_in(&chain->passes[from].next, row)]++;
        }
    }
    for (size_t state = 0; state < count; state++) {
        starts[state + 1] += starts[state];
    }
    /* Each now holds the end of its state's steps, and is counted down to their start. */
    arrival_step_type *steps = memory_allocate(starts[count], sizeof *steps);
    for (size_t from = 0; from < count; from++) {
        for (size_t row = 0; row < steps_from(chain, from); row++) {
            size_t to = pass_chain_state_in(&chain->passes[from].next, row);
            steps[--starts[to]] = (arrival_step_type){from, row};
        }
    }
    return (arrivals_type){steps, starts};
}

static void free_arrivals(arrivals_type arrivals) {
    free(arrivals.steps);
    free(arrivals.starts);
}

/* Works back from the ends. A state is reached once `waits` of its steps have been, and then
 * `lengths` has the most passes along those. False if some state is never reached. */
static bool walk_back(const pass_chain_type *chain, size_t *waits, size_t *lengths) {
    arrivals_type arrivals = list_arrivals(chain);
    size_t *queue = memory_allocate(chain->states.count, sizeof *queue);
    size_t queued = 0;
    for (size_t state = 0; state < chain->states.count; state++) {
        if (waits[state] == 0) {
            queue[queued++] = state;
        }
    }
    for (size_t taken = 0; taken < queued; taken++) {
        size_t state = queue[taken];
        if (state < chain->explored && chain->passes[state].makes_pass) {
            lengths[state]++;
        }
        for (size_t i = arrivals.starts[state]; i < arrivals.starts[state + 1]; i++) {
            size_t from = arrivals.steps[i].from;
            if (waits[from] > 0) {
                lengths[from] = LARGER(lengths[from], lengths[state]);
                if (--waits[from] == 0) {
                    queue[queued++] = from;
                }
            }
        }
    }
    free(queue);
    free_arrivals(arrivals);
    return queued == chain->states.count;
}

/* The most passes to an end, where each state waits for at most so many of its steps. SIZE_MAX if
 * some state waits for ever, as one that is not explored does. */
static size_t passes_to_end(const pass_chain_type *chain, size_t most_waits) {
    size_t count = chain->states.count;
    size_t *waits = memory_allocate(count, sizeof *waits);
    size_t *lengths = memory_allocate(count, sizeof *lengths);
    for (size_t state = 0; state < count; state++) {
        bool is_unknown = state >= chain->explored && !pass_chain_has_ended(chain, state);
        waits[state] = is_unknown ? 1 : SMALLER(steps_from(chain, state), most_waits);
    }
    size_t longest = walk_back(chain, waits, lengths) ? 0 : SIZE_MAX;
    for (size_t state = 0; state < count; state++) {
        longest = LARGER(longest, lengths[state]);
    }
    free(waits);
    free(lengths);
    return longest;
}

size_t pass_endings_longest(const pass_chain_type *chain) {
    return passes_to_end(chain, SIZE_MAX);
}

bool pass_endings_are_certain(const pass_chain_type *chain) {
    return passes_to_end(chain, 1) != SIZE_MAX;
}

/* A state's chance is that of each state it steps to, times the chance of the step. Those are the
 * equations for the visits to a chain whose steps run backwards, and that starts at every end. */
mpq_t *pass_endings_kept_chances(const pass_chain_type *chain) {
    calculation_type *calculation = chain->calculation;
    meter_type *meter = &calculation->meter;
    arrivals_type arrivals = list_arrivals(chain);
    markov_type backwards = {0};
    for (size_t state = 0; state < chain->states.count; state++) {
        mpq_set_ui(markov_add_state(&backwards, meter)->start,
                   pass_chain_has_ended(chain, state) ? 1 : 0, 1);
        for (size_t i = arrivals.starts[state];
             i < arrivals.starts[state + 1] && meter_is_going(meter); i++) {
            arrival_step_type step = arrivals.steps[i];
            const cases_type *next = &chain->passes[step.from].next;
            markov_add_step(&backwards, step.from, next->ways[step.row], next->all, meter);
        }
    }
    mpq_t *chances = markov_starts(&backwards);
    if (meter_is_going(meter) && !markov_visits(&backwards, chances, meter) &&
        calculation_stop(calculation)) {
        expression_fail(calculation->expression,
                        calculation->expression->rules[chain->followed.loop].offset,
                        calculation->problem,
                        "This can go on for ever, so nobody can tell which goes \"given\" keeps. "
                        "Give every go a way out.");
    }
    for (size_t state = 0; state < chain->states.count && meter_is_going(meter); state++) {
        cost_spend_on_divisor(meter, (double)meter_words(mpq_denref(chances[state])));
        mpq_canonicalize(chances[state]);
    }
    markov_free(&backwards, meter);
    free_arrivals(arrivals);
    return chances;
}
