/* Wait: roll until one of some totals comes up, again and again. */
#include "boxcars/experiments/wait/wait.h"
#include "boxcars/drawing/axis.h"
#include "boxcars/engine/totals_chart.h"
#include "boxcars/support/number.h"

#include <math.h>

/* A fair generator waits 100 times the mean about once in 10^43 waits. */
enum { MOST_REPEATS = 1000000000, HOPELESS_MEANS = 100 };

static void widen_fine_groups(wait_type *wait) {
    for (size_t i = 1; i < WAIT_FINE_GROUPS; i++) {
        counter_add(&wait->fine_groups[i / 2], counter_value(&wait->fine_groups[i]));
        wait->fine_groups[i] = (counter_type){0};
    }
    wait->fine_bits++;
}

static inline void count_roll(run_type *run, wait_type *wait, size_t row) {
    wait->length++;
    if (wait->is_target[row]) {
        uint64_t group = (wait->length - 1) / wait->width;
        counter_increment(&wait->groups[SMALLER(group, wait->group_count - 1)]);
        while ((wait->length - 1) >> wait->fine_bits >= WAIT_FINE_GROUPS) {
            widen_fine_groups(wait);
        }
        counter_increment(&wait->fine_groups[(wait->length - 1) >> wait->fine_bits]);
        wait->longest = LARGER(wait->longest, wait->length);
        wait->last_length = wait->length;
        wait->length = 0;
        run->done++;
    }
}

static bool is_hopeless(const run_type *run) {
    const wait_type *wait = run->state;
    return run->counted.roller.is_stuck || (double)wait->length * wait->chance > HOPELESS_MEANS;
}

static void wait_loop(run_type *run, uint64_t last) {
    for (; run->rolls < last && run->done < run->goal && !is_hopeless(run); run->rolls++) {
        count_roll(run, run->state, counted_rolls_roll(&run->counted));
    }
    if (is_hopeless(run)) {
        run_fail_stuck(run);
    }
}

/* A batch that would end the last wait is rolled again, short of that roll, so the final dice can
 * be shown and a longer run carries on from the right place. */
static void wait_roll_in_bulk(run_type *run, uint64_t last) {
    wait_type *wait = run->state;
    roller_type *roller = &run->counted.roller;
    roller_type before = roller_copy(roller);
    while (run->rolls < last && !is_hopeless(run)) {
        uint32_t rows[ROLLER_BATCH];
        uint64_t room = GENERATOR_BLOCK_ROLLS - run->rolls % GENERATOR_BLOCK_ROLLS;
        size_t count = (size_t)SMALLER(SMALLER(last - run->rolls, room), ROLLER_BATCH);
        size_t used = 0;
        roller_rewind(&before, roller);
        roller_fill(roller, rows, count);
        for (; used < count && !(run->done + 1 == run->goal && wait->is_target[rows[used]]);
             used++) {
            count_roll(run, wait, rows[used]);
        }
        run->rolls += used;
        if (used < count) {
            roller_rewind(roller, &before);
            roller_fill(roller, rows, used);
            last = run->rolls;
        }
        counted_rolls_settle(&run->counted, used);
    }
    roller_free(&before);
}

/* The most waits that expect no more rolls than the limit. */
static uint64_t most_repeats(wait_type *wait) {
    number_set_big(wait->numerator, (int64_t)TALLY_MOST_ROLLS);
    mpz_mul(wait->numerator, wait->numerator, wait->ways);
    mpz_fdiv_q(wait->numerator, wait->numerator, wait->all);
    return (uint64_t)fmin(mpz_get_d(wait->numerator), MOST_REPEATS);
}

static bool refuse_too_long(const run_type *run, problem_type *problem) {
    wait_type *wait = run->state;
    chance_type chance = chance_of(wait->ways, wait->all);
    double digits = log10((double)run->goal) - log10(chance.value) - (double)chance.exponent;
    phrase_type rolls =
        digits < 15 ? number_decimal((double)run->goal / chance.value, 0)
                    : text_phrase("%.2f x 10^%.0f", pow(10, fmod(digits, 1)), floor(digits));
    problem_input(
        problem,
        "%s would take about %s rolls, and the most is %s (10^12). Ask for fewer waits or "
        "likelier totals.",
        number_of(run->goal, "wait").text, rolls.text, number_grouped(TALLY_MOST_ROLLS).text);
    return problem_blame(problem, run->most_goal > 0 ? "repeats" : "until");
}

static bool wait_start(run_type *run, problem_type *problem) {
    wait_type *wait = run->state;
    const distribution_type *distribution = &run->counted.distribution;
    mpz_inits(wait->ways, wait->numerator, wait->denominator, NULL);
    if (!run_open_dice(run, wait->parameters.dice, wait->parameters.depth, problem)) {
        return false;
    }
    if (!targets_check(&wait->parameters.until, distribution, wait->parameters.dice, problem)) {
        return problem_blame(problem, "until");
    }
    wait->all = distribution->all;
    wait->is_target = arena_allocate(&run->memory, distribution->length, sizeof(bool));
    for (size_t row = 0; row < distribution->length; row++) {
        wait->is_target[row] = targets_include(&wait->parameters.until, distribution->totals[row]);
        if (wait->is_target[row]) {
            mpz_add(wait->ways, wait->ways, distribution->weights.ways[row]);
        }
    }
    run->unit = "wait";
    run->goal = wait->parameters.repeats;
    run->most_goal = most_repeats(wait);
    if (run->goal > run->most_goal) {
        return refuse_too_long(run, problem);
    }
    wait->chance = chance_of(wait->ways, wait->all).value;
    wait->log_miss = log1p(-wait->chance);
    uint64_t horizon = statistics_rolls_for(wait->ways, wait->all, 99);
    wait->width = (uint64_t)axis_round_step(fmax((double)horizon / WAIT_USUAL_GROUPS, 1));
    wait->group_count = (size_t)((horizon + wait->width - 1) / wait->width + 1);
    run->rolls_per_unit = 1 / wait->chance;
    run->has_uneven_units = true;
    return true;
}

static void wait_free(run_type *run) {
    wait_type *wait = run->state;
    mpz_clears(wait->ways, wait->numerator, wait->denominator, NULL);
}

static const setting_type setting_until = {
    SETTING_UNTIL,
    .label = "Totals to wait for",
};

static const setting_type setting_repeats = {
    SETTING_COUNT("repeats", 1, MOST_REPEATS, "a number of waits"),
    .is_goal = true,
    .label = "Number of waits",
    .initial = "1,000",
};

static const parameter_type PARAMETERS[] = {
    PARAMETER(wait_type, dice, setting_dice),
    PARAMETER(wait_type, until, setting_until),
    PARAMETER(wait_type, repeats, setting_repeats),
    PARAMETER(wait_type, depth, setting_depth),
    {0},
};

const experiment_type experiment_wait = {
    .name = "wait",
    .title = "Wait",
    .summary = "How long does it take to roll a 7 or an 11?",
    .group = "Ask more",
    .form_title = "Roll until a total comes up, many times over",
    .examples = "boxcars wait\nboxcars wait d20 --until 20 --repeats 10k\n",
    .parameters = PARAMETERS,
    .views =
        (const view_type *const[]){&view_exactly, &view_at_least, &view_at_most, &view_due, NULL},
    .state_size = sizeof(wait_type),
    .start = wait_start,
    .roll = wait_loop,
    .roll_in_bulk = wait_roll_in_bulk,
    .report = wait_report,
    .json = wait_json,
    .figures = wait_figures,
    .free = wait_free,
};
