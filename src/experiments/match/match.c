/* Match: George and Sally each roll a pair of dice. How often do they agree? */
#include "boxcars/experiments/match/match.h"

#include "boxcars/support/number.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_ROLLS = 1000000000, MOST_REPEATS = 1000000 };

static void match_loop(run_type *run, uint64_t last) {
    match_type *match = run->state;
    pair_of_dice_type *george = &match->george;
    pair_of_dice_type *sally = &match->sally;

    for (; run->rolls < last; run->rolls++) {
        uint64_t repeat = run->rolls / match->parameters.rolls;
        dice_seek(&match->dice, 1, &match->generator, run->rolls);
        int georges_total = pair_of_dice_roll(george, &match->generator);
        int sallys_total = pair_of_dice_roll(sally, &match->generator);
        if (georges_total == sallys_total) {
            counter_increment(&match->same[SAME_TOTAL][repeat]);
        }
        if (pair_of_dice_is_same_roll(george, sally)) {
            counter_increment(&match->same[SAME_ROLL][repeat]);
        }
        if (pair_of_dice_is_same_order(george, sally)) {
            counter_increment(&match->same[SAME_ORDER][repeat]);
        }
    }
}

static void count_ways(match_type *match) {
    unsigned long s = (unsigned long)match->parameters.sides;
    mpz_init_set_ui(match->all, s * s * s * s);
    /* 1^2 + 2^2 + ... + s^2 + ... + 2^2 + 1^2 */
    mpz_init_set_ui(match->ways[SAME_TOTAL], s * (2 * s * s + 1) / 3);
    /* A double is matched in one way, and any other roll in two. */
    mpz_init_set_ui(match->ways[SAME_ROLL], s + 2 * s * (s - 1));
    mpz_init_set_ui(match->ways[SAME_ORDER], s * s);
}

static void match_extend(run_type *run, uint64_t goal) {
    match_type *match = run->state;
    for (int kind = 0; kind < SAME_KINDS; kind++) {
        match->same[kind] = memory_resize(match->same[kind], (size_t)goal, sizeof(counter_type));
        memset(match->same[kind] + run->trials.goal, 0,
               (size_t)(goal - run->trials.goal) * sizeof(counter_type));
    }
}

static bool match_start(run_type *run, problem_type *problem) {
    match_type *match = run->state;
    uint64_t rolls = match->parameters.rolls;
    run->trials.unit = "repeat";
    run->trials.goal = match->parameters.repeats;
    run->trials.most_goal = SMALLER(MOST_REPEATS, TALLY_MOST_ROLLS / rolls);
    run->trials.rolls_each = (double)rolls;
    if (run->trials.goal > run->trials.most_goal) {
        problem_input(problem, "%s of %s is %s rolls in all. The most is %s.",
                      number_of(run->trials.goal, "repeat").text, number_of(rolls, "roll").text,
                      number_grouped(run->trials.goal * rolls).text,
                      number_grouped(TALLY_MOST_ROLLS).text);
        return problem_blame(problem, "repeats");
    }
    match->generator = run_generator(run, 0);
    match->dice = dice_make((uint32_t)match->parameters.sides);
    match->george = match->sally = pair_of_dice_make(&match->dice);
    for (int kind = 0; kind < SAME_KINDS; kind++) {
        match->same[kind] = memory_allocate(match->parameters.repeats, sizeof(counter_type));
    }
    count_ways(match);
    match_prepare_bulk(run);
    /* The run's own dice are never rolled. They only serve to name and draw the pairs. */
    return run_open_dice(run, text_phrase("2d%d", match->parameters.sides).text, 0, problem);
}

static void match_free(run_type *run) {
    match_type *match = run->state;
    for (int kind = 0; kind < SAME_KINDS; kind++) {
        free(match->same[kind]);
        mpz_clear(match->ways[kind]);
    }
    mpz_clear(match->all);
}

static const setting_type setting_rolls = {
    SETTING_COUNT("rolls", 1, MOST_ROLLS, "a number of rolls"),
    .label = "Rolls in each repeat",
    .initial = "1,000",
};

static const setting_type setting_repeats = {
    SETTING_COUNT("repeats", 1, MOST_REPEATS, "a number of repeats"),
    .is_goal = true,
    .label = "Repeats",
    .initial = "100",
};

static const parameter_type PARAMETERS[] = {
    PARAMETER(match_type, sides, setting_sides),
    PARAMETER(match_type, rolls, setting_rolls),
    PARAMETER(match_type, repeats, setting_repeats),
    {0},
};

/* clang-format off */
#define EVERY_VIEW(ROW) \
    ROW(match_summary) \
    ROW(match_repeats) \
    /* the end of the list */
/* clang-format on */

VIEW_LIST(EVERY_VIEW);

const experiment_type experiment_match = {
    .name = "match",
    .title = "Match",
    .summary = "How often do George and Sally roll the same?",
    .group = "Start here",
    .form_title = "George and Sally each roll two dice",
    .purpose = "Match counts how often George and Sally roll the same.",
    .examples =
        "boxcars match\nboxcars match --sides 20 --repeats 1000 --view repeats --format csv\n",
    .parameters = PARAMETERS,
    .views = VIEWS,
    .secret_views = VIEWS,
    .state_size = sizeof(match_type),
    .start = match_start,
    .roll = match_loop,
    .roll_in_bulk = match_roll_in_bulk,
    .report = match_report,
    .json = match_json,
    .show = match_show,
    .extend = match_extend,
    .count_results = match_count_results,
    .facts = match_facts,
    .free = match_free,
};
