#include "worked_out.h"

#include "boxcars/core/notation/parser.h"
#include "boxcars/core/rolling/roller.h"
#include "boxcars/core/statistics/statistics.h"

#include <stdlib.h>
#include <string.h>

worked_out_type worked_out_make(const char *rules, int depth) {
    worked_out_type made;
    problem_type problem;
    ck_assert_msg(parser_read(rules, depth, &made.expression, &problem) &&
                      distribution_calculate(&made.odds, &made.expression, NULL, &problem),
                  "%.200s: %s", rules, problem.message);
    return made;
}

void worked_out_free(worked_out_type *worked_out) {
    distribution_free(&worked_out->odds);
    expression_free(&worked_out->expression);
}

const char *worked_out_answer(const worked_out_type *worked_out, const char *result) {
    const distribution_type *odds = &worked_out->odds;
    if (result == NULL) {
        return testing_keep(chance_fraction(odds->mean_ways, odds->mean_all));
    }
    for (size_t row = 0; row < odds->length; row++) {
        if (strcmp(labels_text(&odds->labels, odds->totals[row]).text, result) == 0) {
            return testing_keep(chance_fraction(odds->weights.ways[row], odds->all));
        }
    }
    return "0/1";
}

/* The roller itself stops at a result that the odds rule out. By Chernoff's bound, a fair count has
 * a surprise of 22 once in 10^9 times. */
bool worked_out_has_fitting_goes(const worked_out_type *worked_out, uint32_t seed, size_t goes) {
    const distribution_type *odds = &worked_out->odds;
    roller_type roller;
    roller_init(&roller, &worked_out->expression, odds, generator_make(GENERATOR_XOSHIRO, seed, 0));
    roller_type stepper = roller_copy(&roller);
    uint32_t *rows = memory_allocate(goes, sizeof *rows);
    double *counts = memory_allocate(odds->length + 1, sizeof *counts);
    roller_fill(&roller, rows, goes);
    bool fits = !roller.is_stuck;
    for (size_t go = 0; go < goes; go++) {
        one_roll_type roll;
        fits = fits && roller_roll_once(&stepper, &roll) == rows[go];
        counts[rows[go]]++;
    }
    double kept = chance_as_double(odds->kept_chance);
    double all = (double)goes;
    for (size_t row = 0; row <= odds->length; row++) {
        double chance = row < odds->length ? kept * odds->chances[row] : 1 - kept;
        if (chance == 0 || chance == 1) {
            fits = fits && counts[row] == all * chance;
        } else {
            fits = fits && statistics_surprise(counts[row], all, chance) < 22;
        }
    }
    free(rows);
    free(counts);
    roller_free(&stepper);
    roller_free(&roller);
    return fits;
}
