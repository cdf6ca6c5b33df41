#include "boxcars/core/odds/markov.h"

#include "boxcars/core/odds/cost.h"
#include "boxcars/support/memory.h"

#include <stdlib.h>

enum { FRACTION_BYTES = 100 };

void markov_free(markov_type *chain, meter_type *meter) {
    for (size_t i = 0; i < chain->state_count; i++) {
        mpq_clears(chain->states[i].start, chain->states[i].stop, NULL);
    }
    for (size_t i = 0; i < chain->step_count; i++) {
        mpq_clear(chain->steps[i].chance);
    }
    free(chain->states);
    free(chain->steps);
    if (meter != NULL) {
        meter_hold(meter, -chain->bytes);
    }
    *chain = (markov_type){0};
}

static void hold(markov_type *chain, double bytes, meter_type *meter) {
    chain->bytes += bytes;
    meter_hold(meter, bytes);
    meter_spend(meter, 5e-9 * bytes);
}

markov_state_type *markov_add_state(markov_type *chain, meter_type *meter) {
    chain->states = memory_grow(chain->states, &chain->state_capacity, chain->state_count + 1,
                                sizeof *chain->states);
    markov_state_type *state = &chain->states[chain->state_count++];
    state->first_step = state->end_step = chain->step_count;
    mpq_inits(state->start, state->stop, NULL);
    hold(chain, 3 * FRACTION_BYTES, meter);
    return state;
}

void markov_set_chance(mpq_t chance, const mpz_t ways, const mpz_t all, meter_type *meter) {
    mpq_set_num(chance, ways);
    mpq_set_den(chance, all);
    mpq_canonicalize(chance);
    cost_spend_on_divisor(meter, (double)meter_words(ways));
}

void markov_add_step(markov_type *chain, size_t to, const mpz_t ways, const mpz_t all,
                     meter_type *meter) {
    chain->steps = memory_grow(chain->steps, &chain->step_capacity, chain->step_count + 1,
                               sizeof *chain->steps);
    markov_step_type *step = &chain->steps[chain->step_count++];
    chain->states[chain->state_count - 1].end_step = chain->step_count;
    step->to = to;
    mpq_init(step->chance);
    markov_set_chance(step->chance, ways, all, meter);
    hold(chain, FRACTION_BYTES + 2 * (double)(meter_words(all) * METER_BYTES_IN_A_WORD), meter);
}

mpq_t *markov_starts(const markov_type *chain) {
    mpq_t *starts = memory_allocate(chain->state_count, sizeof *starts);
    for (size_t i = 0; i < chain->state_count; i++) {
        mpq_init(starts[i]);
        mpq_set(starts[i], chain->states[i].start);
    }
    return starts;
}

void markov_free_fractions(mpq_t *fractions, size_t count) {
    for (size_t i = 0; i < count; i++) {
        mpq_clear(fractions[i]);
    }
    free(fractions);
}
