#include "boxcars/core/statistics/evidence.h"

#include "boxcars/support/arena.h"
#include "boxcars/support/foreground.h"
#include "boxcars/support/memory.h"

#include <gsl/gsl_randist.h>
#include <gsl/gsl_sort.h>
#include <math.h>
#include <stdlib.h>

typedef enum {
    MEASURE_GROUPED,
    MEASURE_UNGROUPED,
    MEASURE_SINGLE,
    MEASURE_KINDS
} test_measure_kind;

enum { ROUGH_RUNS = 1000, FINE_RUNS = 10000, SEED = 1894 };

/* With more totals than this, they are dealt round this many cells. Nearly every small number
 * divides it, so that a pattern such as "only even totals" survives. */
enum { MOST_CELLS = 840 };

/* Rolls this extreme need no simulation to say so. */
static const double BEYOND_DOUBT = 1e-6;

typedef struct {
    const double *chances;
    size_t *ends; /* the row after each of the fit's groups */
    size_t group_count;
    double *shares; /* each cell's chance, given that a roll is in none of those before it */
    tally_type fair;
    gsl_rng *random;
    double *measures[MEASURE_KINDS]; /* a value for each run; the first run is the real one */
    size_t run_count;
} simulation_type;

/* GSL's binomial takes 32 bits of trials. Beyond them, a Poisson or a normal count is as good. */
static uint64_t draw_binomial(gsl_rng *random, uint64_t trials, double chance) {
    if (trials <= INT32_MAX) {
        return gsl_ran_binomial(random, chance, (unsigned)trials);
    }
    double mean = (double)trials * fmin(chance, 1 - chance);
    double spread = sqrt((double)trials * chance * (1 - chance));
    uint64_t rarer = mean < 1e6 ? gsl_ran_poisson(random, mean)
                                : (uint64_t)llround(mean + gsl_ran_gaussian(random, spread));
    return chance < 0.5 ? rarer : trials - rarer;
}

static void roll_fairly(simulation_type *simulation) {
    tally_type *fair = &simulation->fair;
    uint64_t left = fair->rolls;
    for (size_t cell = 0; cell < fair->length; cell++) {
        uint64_t count = draw_binomial(simulation->random, left, simulation->shares[cell]);
        fair->counters[cell] = (counter_type){count};
        left -= count;
    }
}

static void add_run(simulation_type *simulation, const tally_type *tally) {
    double rolls = (double)tally->rolls;
    double ungrouped = 0;
    double single = 0;
    for (size_t cell = 0; cell < tally->length; cell++) {
        double surprise =
            statistics_surprise((double)tally_count(tally, cell), rolls, simulation->chances[cell]);
        ungrouped += surprise;
        single = fmax(single, surprise);
    }
    size_t run = simulation->run_count++;
    simulation->measures[MEASURE_GROUPED][run] = statistics_chi_square(
        simulation->chances, tally, simulation->ends, simulation->group_count);
    simulation->measures[MEASURE_UNGROUPED][run] = ungrouped;
    simulation->measures[MEASURE_SINGLE][run] = single;
}

/* Lowers each run's rank to its place by this measure, largest first. Ties share the last of their
 * places, and count as ties even if they were added up in another order. */
static void rank_by(const double *measure, size_t count, size_t *ranks) {
    size_t *order = memory_allocate(count, sizeof *order);
    gsl_sort_index(order, measure, 1, count);
    size_t smaller = 0;
    for (size_t i = 0; i < count; i++) {
        while (measure[order[smaller]] < measure[order[i]] * (1 - 1e-9) - 1e-12) {
            smaller++;
        }
        ranks[order[i]] = SMALLER(ranks[order[i]], count - smaller);
    }
    free(order);
}

/* The share of this many runs whose best rank is as good as that of the real one. */
static double rank_among(simulation_type *simulation, size_t runs) {
    while (simulation->run_count < runs) {
        if (foreground_must_give_way()) {
            return NAN;
        }
        roll_fairly(simulation);
        add_run(simulation, &simulation->fair);
    }
    size_t *ranks = memory_allocate(runs, sizeof *ranks);
    for (size_t run = 0; run < runs; run++) {
        ranks[run] = runs;
    }
    for (test_measure_kind measure = 0; measure < MEASURE_KINDS; measure++) {
        rank_by(simulation->measures[measure], runs, ranks);
    }
    size_t as_odd = 0;
    for (size_t run = 0; run < runs; run++) {
        if (ranks[run] <= ranks[0]) {
            as_odd++;
        }
    }
    free(ranks);
    return (double)as_odd / (double)runs;
}

static double simulate(const double *chances, const tally_type *tally, size_t *ends,
                       size_t group_count) {
    arena_type memory = {0};
    simulation_type simulation = {chances,
                                  ends,
                                  group_count,
                                  arena_allocate(&memory, tally->length, sizeof(double)),
                                  {tally->length,
                                   arena_allocate(&memory, tally->length, sizeof(counter_type)),
                                   .rolls = tally->rolls},
                                  .random = gsl_rng_alloc(gsl_rng_taus2)};
    gsl_rng_set(simulation.random, SEED);
    double rest = 0;
    for (size_t after = tally->length; after > 0; after--) {
        size_t cell = after - 1;
        rest += chances[cell];
        simulation.shares[cell] = rest > 0 ? chances[cell] / rest : 1;
    }
    for (test_measure_kind measure = 0; measure < MEASURE_KINDS; measure++) {
        simulation.measures[measure] = arena_allocate(&memory, FINE_RUNS, sizeof(double));
    }
    add_run(&simulation, tally);
    double p_value = rank_among(&simulation, ROUGH_RUNS);
    if (p_value <= EVIDENCE_ROUGH) {
        p_value = rank_among(&simulation, FINE_RUNS);
    }
    gsl_rng_free(simulation.random);
    arena_free(&memory);
    return p_value;
}

static double simulate_dealt(const distribution_type *distribution, const tally_type *tally) {
    double chances[MOST_CELLS] = {0};
    tally_type dealt;
    tally_init(&dealt, MOST_CELLS, false);
    for (size_t row = 0; row < distribution->length; row++) {
        chances[row % MOST_CELLS] += distribution->chances[row];
        tally_add(&dealt, row % MOST_CELLS, tally_count(tally, row));
    }
    double p_value = simulate(chances, &dealt, NULL, 0);
    tally_free(&dealt);
    return p_value;
}

double evidence_surprise(const distribution_type *distribution, const tally_type *tally,
                         size_t row) {
    return statistics_surprise((double)tally_count(tally, row), (double)tally->rolls,
                               distribution->chances[row]);
}

/* Chernoff's bound on how often any total is as surprising as the most surprising one here. */
static double bound_single(const distribution_type *distribution, const tally_type *tally) {
    double most = 0;
    for (size_t row = 0; row < distribution->length; row++) {
        most = fmax(most, evidence_surprise(distribution, tally, row));
    }
    return 2 * (double)distribution->length * exp(-most);
}

double evidence_p_value(const distribution_type *distribution, const tally_type *tally) {
    double single = bound_single(distribution, tally);
    if (MEASURE_KINDS * single < BEYOND_DOUBT) {
        return MEASURE_KINDS * single;
    }
    if (distribution->length <= MOST_CELLS) {
        size_t ends[MOST_CELLS];
        return simulate(distribution->chances, tally, ends,
                        statistics_group_totals(distribution, tally->rolls, ends));
    }
    /* Among so many totals the measures are all but independent, and can be judged one by one. */
    fit_type fit = statistics_fit(distribution, tally);
    double grouped = fit.degrees > 0 ? fmax(fit.p_value, BEYOND_DOUBT) : 1;
    double dealt = simulate_dealt(distribution, tally);
    return isnan(dealt) ? NAN : 1 - pow(1 - fmin(fmin(grouped, single), dealt), MEASURE_KINDS);
}
