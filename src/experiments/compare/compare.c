/* Compare: two to four sets of dice, each against each. */
#include "boxcars/experiments/compare/compare.h"
#include "boxcars/core/odds/estimate.h"
#include "boxcars/core/rolling/threads.h"

#include <math.h>
#include <stdlib.h>

#define DICE_SETTING(index, letter, example, advice)                                               \
    {                                                                                              \
        .name = "dice " letter, .flags = SETTING_FIELD | SETTING_OPERAND | SETTING_DICE,           \
        .operand = "DICE", .label = "Dice " letter, .hint = (advice), .initial = (example),        \
        .parse = setting_parse_dice, .place = (index), .bare_dice = "d"                            \
    }

static const setting_type dice_settings[PLAN_MOST_DICE] = {
    DICE_SETTING(0, "A", "2d6", "any dice, like 4d6kh3"),
    DICE_SETTING(1, "B", "d12", "any dice"),
    DICE_SETTING(2, "C", "", "more dice, or empty"),
    DICE_SETTING(3, "D", "", "more dice, or empty"),
};

/* Sizes up all the dice before calculating any, since they must fit in memory together. */
static bool parse_all(run_type *run, const char **blame, problem_type *problem) {
    comparison_type *comparison = run->state;
    estimate_type all = {0};
    for (size_t i = 0; i < PLAN_MOST_DICE; i++) {
        if (run->plan.dice[i] == NULL) {
            continue;
        }
        blame[comparison->count] = dice_settings[i].name;
        counted_rolls_type *counted = &comparison->sets[comparison->count++];
        estimate_type one;
        if (!counted_rolls_parse(counted, run->plan.dice[i], &run->plan, problem) ||
            !estimate_expression(&counted->expression, &one, NULL, problem)) {
            return problem_blame(problem, dice_settings[i].name);
        }
        all = (estimate_type){all.seconds + one.seconds,
                              fmax(all.peak_bytes, all.kept_bytes + one.peak_bytes),
                              all.kept_bytes + one.kept_bytes};
    }
    return estimate_check(&all, "all these dice", problem);
}

static bool compare_start(run_type *run, progress_type *progress, problem_type *problem) {
    comparison_type *comparison = run->state;
    const char *blame[PLAN_MOST_DICE] = {NULL};
    run->plan.keeps_snapshots = false;
    if (!parse_all(run, blame, problem)) {
        return false;
    }
    for (size_t i = 0; i < comparison->count; i++) {
        if (!counted_rolls_calculate(&comparison->sets[i], &run->plan, (uint32_t)i, progress,
                                     problem)) {
            return problem_blame(problem, blame[i]);
        }
    }
    for (size_t a = 0; a < comparison->count; a++) {
        for (size_t b = a + 1; b < comparison->count; b++) {
            pairing_type *pair = &comparison->pairs[comparison->pair_count++];
            *pair = (pairing_type){.a = a, .b = b};
            contest_init(&pair->contest, &comparison->sets[a].distribution.weights,
                         &comparison->sets[b].distribution.weights);
        }
    }
    run->expected_rolls = run->plan.rolls;
    run_set_progress(run, 0, run->plan.rolls);
    return true;
}

static void count_duels(comparison_type *comparison, uint32_t rows[][ROLLER_BATCH], size_t count) {
    for (size_t p = 0; p < comparison->pair_count; p++) {
        const pairing_type *pair = &comparison->pairs[p];
        const int64_t *first = comparison->sets[pair->a].distribution.totals;
        const int64_t *second = comparison->sets[pair->b].distribution.totals;
        uint64_t wins = 0;
        uint64_t ties = 0;
        for (size_t i = 0; i < count; i++) {
            wins += first[rows[pair->a][i]] > second[rows[pair->b][i]];
            ties += first[rows[pair->a][i]] == second[rows[pair->b][i]];
        }
        counter_add(&comparison->duels[p][OUTCOME_WIN], wins);
        counter_add(&comparison->duels[p][OUTCOME_TIE], ties);
        counter_add(&comparison->duels[p][OUTCOME_LOSE], count - wins - ties);
    }
}

static void roll_stretch(void *worker, uint64_t first, uint32_t count) {
    comparison_type *comparison = worker;
    uint32_t rows[PLAN_MOST_DICE][ROLLER_BATCH];
    for (size_t done = 0; done < count; done += ROLLER_BATCH) {
        size_t part = SMALLER(count - done, ROLLER_BATCH);
        for (size_t i = 0; i < comparison->count; i++) {
            counted_rolls_type *counted = &comparison->sets[i];
            roller_seek(&counted->roller, first + done);
            roller_fill(&counted->roller, rows[i], part);
            for (size_t roll = 0; roll < part; roll++) {
                counter_increment(&counted->tally.counters[rows[i][roll]]);
            }
        }
        count_duels(comparison, rows, part);
    }
}

/* A worker has its own rollers and counters, and shares everything else. */
static void *fork_worker(const void *owner) {
    comparison_type *worker = memory_allocate(1, sizeof *worker);
    *worker = *(const comparison_type *)owner;
    for (size_t i = 0; i < worker->count; i++) {
        counted_rolls_type *counted = &worker->sets[i];
        counted->roller = roller_copy(&counted->roller);
        counted->tally.counters =
            memory_allocate_apart(counted->tally.length, sizeof(counter_type));
    }
    for (size_t p = 0; p < worker->pair_count; p++) {
        for (int outcome = 0; outcome < OUTCOME_KINDS; outcome++) {
            worker->duels[p][outcome] = (counter_type){0};
        }
    }
    return worker;
}

static void join_worker(void *context, void *finished) {
    comparison_type *owner = context;
    comparison_type *worker = finished;
    for (size_t i = 0; i < worker->count; i++) {
        counted_rolls_type *counted = &worker->sets[i];
        counter_merge_all(owner->sets[i].tally.counters, counted->tally.counters,
                          counted->tally.length);
        free(counted->tally.counters);
        roller_free(&counted->roller);
    }
    for (size_t p = 0; p < worker->pair_count; p++) {
        counter_merge_all(owner->duels[p], worker->duels[p], OUTCOME_KINDS);
    }
    free(worker);
}

static void compare_advance(run_type *run, uint64_t rolls) {
    static const thread_work_type work = {roll_stretch, fork_worker, join_worker};
    comparison_type *comparison = run->state;
    uint32_t last_rows[PLAN_MOST_DICE][ROLLER_BATCH];
    rolls = SMALLER(rolls, run->goal - run->done);
    threads_roll(&work, comparison, run->rolls, rolls - 1, plan_threads(&run->plan));
    for (size_t i = 0; i < comparison->count; i++) {
        counted_rolls_type *counted = &comparison->sets[i];
        tally_settle(&counted->tally, rolls - 1);
        last_rows[i][0] = (uint32_t)counted_rolls_roll_once(counted);
        if (counted->roller.is_stuck) {
            run_fail_stuck(run);
        }
    }
    count_duels(comparison, last_rows, 1);
    run->rolls += rolls;
    run_set_progress(run, run->rolls, run->goal);
}

static void compare_free(run_type *run) {
    comparison_type *comparison = run->state;
    for (size_t p = 0; p < comparison->pair_count; p++) {
        contest_free(&comparison->pairs[p].contest);
    }
    for (size_t i = 0; i < comparison->count; i++) {
        counted_rolls_free(&comparison->sets[i]);
    }
}

const experiment_type experiment_compare = {
    .name = "compare",
    .title = "Compare",
    .summary = "Which dice are better, and how often do they win?",
    .form_title = "Two to four sets of dice, each against each",
    .examples = "boxcars compare 2d6 d12\n"
                "boxcars compare 'd{2,2,4,4,9,9}' 'd{1,1,6,6,8,8}' 'd{3,3,5,5,7,7}'\n",
    .settings =
        (const setting_type *const[]){&dice_settings[0], &dice_settings[1], &dice_settings[2],
                                      &dice_settings[3], &setting_long_rolls, &setting_depth,
                                      &setting_seed, &setting_generator, NULL},
    .views = (const view_kind[]){VIEW_DUELS, VIEW_EXACTLY, VIEW_AT_LEAST, VIEW_AT_MOST, VIEW_KINDS},
    .state_size = sizeof(comparison_type),
    .start = compare_start,
    .advance = compare_advance,
    .report = compare_report,
    .free = compare_free,
    .extend = counted_rolls_extend_run,
};
