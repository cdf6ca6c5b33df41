/* Chi-square tests of the dice for every number of sides. They must pass xoshiro and fail randu. */
#include "boxcars/core/rolling/bulk_rolls.h"
#include "testing.h"

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_errno.h>
#include <stdlib.h>

typedef enum {
    FACES,
    PAIRS,
    CONSECUTIVE_ROLLS,
    BLOCK_BOUNDARIES,
    NEIGHBOURING_SEEDS,
    TRIAL_KINDS
} trial_kind;

/* About 500 tests are made, so a fair generator should pass them all at this level. */
static const double SUSPICIOUS = 1e-5;

enum { SAMPLES_PER_CELL = 8, FEWEST_SAMPLES = 4000 };

/* Draws the two dice that must be unrelated, as one number. */
static uint32_t sample(trial_kind trial, generator_kind kind, generator_type *generator,
                       dice_type *dice, uint32_t index) {
    uint32_t sides = dice->sides;
    uint32_t faces[2] = {0, 0};
    for (uint32_t i = 0; i < (trial == FACES ? 1 : 2); i++) {
        if (trial == BLOCK_BOUNDARIES) {
            dice_seek(dice, 1, generator, (uint64_t)(2 * index + i) * GENERATOR_BLOCK_ROLLS);
        } else if (trial == NEIGHBOURING_SEEDS) {
            *generator = generator_make(kind, 100000 + 2 * index + i, 0);
            dice_seek(dice, 1, generator, 0);
        }
        faces[i] = dice_draw(dice, generator);
        if (trial == CONSECUTIVE_ROLLS) {
            /* A total, wrapped round the number of sides, is as even as a single die. */
            faces[i] = (faces[i] + dice_draw(dice, generator)) % sides;
        }
    }
    return faces[1] * sides + faces[0];
}

static bool looks_fair(trial_kind trial, generator_kind kind, uint32_t sides) {
    uint32_t cells = trial == FACES ? sides : sides * sides;
    uint32_t samples = LARGER(cells * SAMPLES_PER_CELL, FEWEST_SAMPLES);
    uint32_t *counts = memory_allocate(cells, sizeof *counts);
    generator_type generator = generator_make(kind, 2 * sides + 1, 0);
    dice_type dice = dice_make(sides);
    for (uint32_t i = 0; i < samples; i++) {
        counts[sample(trial, kind, &generator, &dice, i)]++;
    }
    double expected = (double)samples / cells;
    double chi_square = 0;
    for (uint32_t cell = 0; cell < cells; cell++) {
        chi_square += (counts[cell] - expected) * (counts[cell] - expected) / expected;
    }
    free(counts);
    gsl_set_error_handler_off();
    return gsl_cdf_chisq_Q(chi_square, cells - 1) > SUSPICIOUS;
}

TEST_EACH(xoshiro_is_fair_for_every_number_of_sides, TRIAL_KINDS) {
    for (uint32_t sides = 2; sides <= 100; sides++) {
        ck_assert_msg(looks_fair((trial_kind)_i, GENERATOR_XOSHIRO, sides), "%u sides", sides);
    }
}

TEST_EACH(the_same_trials_fail_randu_on_every_even_die, TRIAL_KINDS) {
    for (uint32_t sides = 2; sides <= 100; sides += 2) {
        ck_assert_msg(!looks_fair((trial_kind)_i, GENERATOR_RANDU, sides), "%u sides", sides);
    }
}

TEST(the_last_die_of_a_block_says_nothing_of_the_first_of_the_next) {
    enum { BLOCKS = 720, SIDES = 6 };
    static uint16_t keys[GENERATOR_BLOCK_ROLLS];
    generator_type generator = generator_make(GENERATOR_XOSHIRO, 5, 0);
    dice_type dice = dice_make(SIDES);
    double counts[SIDES * SIDES] = {0};
    int last = 0;
    for (uint64_t block = 0; block <= BLOCKS; block++) {
        dice_seek(&dice, 1, &generator, (uint64_t)block * GENERATOR_BLOCK_ROLLS);
        bulk_rolls_draw(&dice, &generator, 2, keys, GENERATOR_BLOCK_ROLLS);
        if (block > 0) {
            counts[last * SIDES + keys[0] / SIDES]++;
        }
        last = keys[GENERATOR_BLOCK_ROLLS - 1] % SIDES;
    }
    double expected = (double)BLOCKS / (SIDES * SIDES);
    double chi_square = 0;
    for (size_t cell = 0; cell < LENGTH_OF(counts); cell++) {
        chi_square += (counts[cell] - expected) * (counts[cell] - expected) / expected;
    }
    ck_assert_double_gt(gsl_cdf_chisq_Q(chi_square, SIDES * SIDES - 1), 0.001);
}
