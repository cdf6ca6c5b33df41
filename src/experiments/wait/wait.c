/* Wait: roll until one of some totals comes up, again and again. */
#include "boxcars/experiments/wait/wait.h"
#include "boxcars/core/statistics/statistics.h"
#include "boxcars/drawing/axis.h"
#include "boxcars/support/number.h"

#include <math.h>
#include <stdlib.h>

/* A fair generator waits 100 times the mean about once in 10^43 waits. */
enum { MOST_REPEATS = 1000000000, USUAL_GROUPS = 30, HOPELESS_MEANS = 100 };

static const setting_type setting_until = {
    .name = "until",
    .flags = SETTING_USUAL,
    .placeholder = "TOTALS",
    .label = "Totals to wait for",
    .hint = "such as 7, 11 or 10-12",
    .initial = "7, 11",
    .parse = setting_parse_until,
};

static const setting_type setting_repeats = {
    SETTING_COUNT(repeats, 1, MOST_REPEATS, "a number of waits"),
    .flags = SETTING_USUAL,
    .label = "Number of waits",
    .initial = "1,000",
    .parse = setting_parse_count,
};

/* The most waits that expect no more rolls than the limit. */
static uint64_t most_repeats(waiting_type *waiting) {
    number_set_big(waiting->numerator, (int64_t)TALLY_MOST_ROLLS);
    mpz_mul(waiting->numerator, waiting->numerator, waiting->ways);
    mpz_fdiv_q(waiting->numerator, waiting->numerator, waiting->counted.distribution.all);
    return (uint64_t)fmin(mpz_get_d(waiting->numerator), MOST_REPEATS);
}

static bool refuse_too_long(const run_type *run, problem_type *problem) {
    waiting_type *waiting = run->state;
    chance_type chance = chance_of(waiting->ways, waiting->counted.distribution.all);
    double digits =
        log10((double)run->plan.repeats) - log10(chance.value) - (double)chance.exponent;
    phrase_type rolls =
        digits < 15 ? number_decimal((double)run->plan.repeats / chance.value, 0)
                    : text_phrase("%.2f x 10^%.0f", pow(10, fmod(digits, 1)), floor(digits));
    problem_input(
        problem,
        "%s would take about %s rolls, and the most is %s (10^12). Ask for fewer waits or "
        "likelier totals.",
        number_of(run->plan.repeats, "wait").text, rolls.text,
        number_grouped(TALLY_MOST_ROLLS).text);
    return problem_blame(problem, most_repeats(waiting) > 0 ? "repeats" : "until");
}

static bool wait_start(run_type *run, progress_type *progress, problem_type *problem) {
    waiting_type *waiting = run->state;
    const distribution_type *distribution = &waiting->counted.distribution;
    mpz_inits(waiting->ways, waiting->numerator, waiting->denominator, NULL);
    run->plan.keeps_snapshots = false;
    if (!counted_rolls_open(&waiting->counted, run->plan.dice[0], &run->plan, progress, problem)) {
        return false;
    }
    if (!targets_check(&run->plan.until, distribution, run->plan.dice[0], problem)) {
        return problem_blame(problem, "until");
    }
    waiting->is_target = memory_allocate(distribution->length, sizeof(bool));
    for (size_t row = 0; row < distribution->length; row++) {
        waiting->is_target[row] = targets_include(&run->plan.until, distribution->totals[row]);
        if (waiting->is_target[row]) {
            mpz_add(waiting->ways, waiting->ways, distribution->weights.ways[row]);
        }
    }
    if (run->plan.repeats > most_repeats(waiting)) {
        return refuse_too_long(run, problem);
    }
    waiting->chance = chance_of(waiting->ways, distribution->all).value;
    waiting->log_miss = log1p(-waiting->chance);
    uint64_t horizon = statistics_rolls_for(waiting->ways, distribution->all, 99);
    waiting->width = (uint64_t)axis_round_step(fmax((double)horizon / USUAL_GROUPS, 1));
    waiting->group_count = (size_t)((horizon + waiting->width - 1) / waiting->width + 1);
    run->unit = "wait";
    run->expected_rolls = (uint64_t)((double)run->plan.repeats / waiting->chance);
    run_set_progress(run, 0, run->plan.repeats);
    return true;
}

static void note_roll(run_type *run, waiting_type *waiting, size_t row) {
    waiting->length++;
    if (waiting->is_target[row]) {
        uint64_t group = (waiting->length - 1) / waiting->width;
        counter_increment(&waiting->groups[SMALLER(group, waiting->group_count - 1)]);
        waiting->longest = LARGER(waiting->longest, waiting->length);
        waiting->last_length = waiting->length;
        waiting->length = 0;
        run->done++;
    }
}

static void wait_advance(run_type *run, uint64_t rolls) {
    waiting_type *waiting = run->state;
    counted_rolls_type *counted = &waiting->counted;
    uint32_t rows[ROLLER_BATCH];
    uint64_t room = GENERATOR_BLOCK_ROLLS - run->rolls % GENERATOR_BLOCK_ROLLS;
    size_t count = (size_t)SMALLER(SMALLER(rolls - 1, room), ROLLER_BATCH);
    size_t used = 0;
    /* A batch that would end the last wait is rolled again, short of that roll, so the final dice
     * can be shown and a longer run carries on from the right place. */
    roller_seek(&counted->roller, run->rolls);
    roller_type before = roller_copy(&counted->roller);
    roller_fill(&counted->roller, rows, count);
    for (; used < count && !(run->done + 1 == run->goal && waiting->is_target[rows[used]]);
         used++) {
        note_roll(run, waiting, rows[used]);
    }
    if (used < count) {
        roller_rewind(&counted->roller, &before);
        roller_fill(&counted->roller, rows, used);
    }
    roller_free(&before);
    counted->tally.rolls += used;
    if (used < count || count == 0) {
        note_roll(run, waiting, counted_rolls_roll_once(counted));
    }
    run->rolls = counted->tally.rolls;
    run_set_progress(run, run->done, run->goal);
    if (counted->roller.is_stuck || (double)waiting->length * waiting->chance > HOPELESS_MEANS) {
        run_fail_stuck(run);
    }
}

static bool wait_extend(run_type *run, problem_type *problem) {
    return run_double_goal(run, most_repeats(run->state), problem);
}

static void wait_free(run_type *run) {
    waiting_type *waiting = run->state;
    counted_rolls_free(&waiting->counted);
    free(waiting->is_target);
    mpz_clears(waiting->ways, waiting->numerator, waiting->denominator, NULL);
}

const experiment_type experiment_wait = {
    .name = "wait",
    .title = "Wait",
    .summary = "How long does it take to roll a 7 or an 11?",
    .form_title = "Roll until a total comes up, many times over",
    .examples = "boxcars wait\nboxcars wait d20 --until 20 --repeats 10k\n",
    .settings =
        (const setting_type *const[]){&setting_dice, &setting_until, &setting_repeats,
                                      &setting_depth, &setting_seed, &setting_generator, NULL},
    .views = (const view_kind[]){VIEW_EXACTLY, VIEW_AT_LEAST, VIEW_AT_MOST, VIEW_DUE, VIEW_KINDS},
    .state_size = sizeof(waiting_type),
    .start = wait_start,
    .advance = wait_advance,
    .report = wait_report,
    .free = wait_free,
    .extend = wait_extend,
};
