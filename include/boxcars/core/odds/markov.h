/* An absorbing Markov chain with exact chances: states, and steps between them. Whatever chance a
 * state's steps leave over is that of leaving the chain. */
#pragma once

#include "boxcars/core/odds/meter.h"

#include <stdint.h>

enum { MARKOV_MOST_STATES = 200000 };

typedef struct {
    size_t to;
    mpq_t chance;
} markov_step_type;

typedef struct {
    size_t first_step;
    size_t end_step;
    mpq_t start; /* the chance of starting here */
    mpq_t stop;  /* for a wait: the chance that it ends here, in place of a step */
} markov_state_type;

/* Starts zeroed. */
typedef struct {
    markov_state_type *states;
    size_t state_count;
    size_t state_capacity;
    markov_step_type *steps;
    size_t step_count;
    size_t step_capacity;
    double bytes; /* the memory that the meter has counted for this chain */
} markov_type;

/* The meter may be NULL, once it is of no more use. */
void markov_free(markov_type *chain, meter_type *meter);

/* The pointer is good until the next state is added. */
markov_state_type *markov_add_state(markov_type *chain, meter_type *meter);

/* So many ways out of all, in lowest terms. */
void markov_set_chance(mpq_t chance, const mpz_t ways, const mpz_t all, meter_type *meter);

/* A step from the newest state. */
void markov_add_step(markov_type *chain, size_t to, const mpz_t ways, const mpz_t all,
                     meter_type *meter);

/* A fraction for each state, which is its chance of being the start. */
mpq_t *markov_starts(const markov_type *chain);
void markov_free_fractions(mpq_t *fractions, size_t count);

/* Turns the chances of starting in each state into the mean number of visits to it, which may not
 * be in lowest terms. False if some states, once reached, can never be left. */
bool markov_visits(const markov_type *chain, mpq_t *visits, meter_type *meter);

/* Adds up the visits to all states, or only those that stop there. The meter may be NULL. */
void markov_sum(const markov_type *chain, mpq_t *visits, bool only_stops, mpq_t sum,
                meter_type *meter);
