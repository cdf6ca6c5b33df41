/* The life of a run: it is prepared, started, advanced, extended and freed. */
#include "boxcars/engine/runs/run_parts.h"
#include "boxcars/roll_files/reviewing/file_review.h"
#include "boxcars/support/number.h"
#include "boxcars/support/system.h"

#include <math.h>
#include <stdlib.h>

enum { FASTEST_GROWTH = 8 };

static bool read_parameters(run_type *run, problem_type *problem) {
    answers_type *answers = &run->setup.answers;
    for (size_t i = 0; run->experiment->parameters[i].setting != NULL; i++) {
        parameter_type own = run->experiment->parameters[i];
        /* What was typed into a field that has since been put away does not count. */
        if (answers->items[i].source == SOURCE_TYPED && !answers_is_asked(answers, own.setting)) {
            answers_set(answers, own.setting->name, own.setting->initial, SOURCE_DEFAULT);
        }
        if (answers->items[i].source == SOURCE_DEFAULT && own.setting->runs_as_proposed) {
            answers_set(answers, own.setting->name, own.setting->propose(answers).text,
                        SOURCE_DEFAULT);
        }
        variable_type variable = {(char *)run->state + own.offset, own.size, &run->memory};
        if (!answers_read(answers, own.setting, variable, problem)) {
            return false;
        }
    }
    if (run->experiment->roll == NULL) {
        return true; /* real dice need no seed */
    }
    return answers_read(answers, &setting_seed, VARIABLE(run->setup.seed, NULL), problem) &&
           answers_read(answers, &setting_generator, VARIABLE(run->setup.generator, NULL), problem);
}

run_type *run_prepare(const experiment_type *experiment, const answers_type *answers,
                      conditions_type conditions, problem_type *problem) {
    run_type *run = memory_allocate(1, sizeof *run);
    run->experiment = experiment;
    run->setup = (run_setup_type){.answers = answers_copy(answers), .conditions = conditions};
    run->state = memory_allocate_apart(1, experiment->state_size);
    run->trials = (trials_type){
        .unit = "roll", .most_goal = TALLY_MOST_ROLLS, .rolls_each = 1, .kept_share = 1};
    run->asking.question = experiment->question;
    if (!read_parameters(run, problem)) {
        run_free(run);
        return NULL;
    }
    if (!generator_has_blocks(run->setup.generator)) {
        run->setup.conditions.threads = 1;
    }
    run_protect_files(run);
    return run;
}

run_type *run_prepare_review(const experiment_type *experiment, const answers_type *answers,
                             file_review_type *review, problem_type *problem) {
    answers_type tried = answers_copy(answers);
    experiment->reviewer->answer(&review->way, &tried);
    run_type *run = run_prepare(experiment, &tried, (conditions_type){.threads = 1}, problem);
    answers_free(&tried);
    if (run == NULL) {
        file_review_free(review);
        return NULL;
    }
    run->review = review;
    return run;
}

const file_review_type *run_review(const run_type *run) {
    return run->review;
}

bool run_start(run_type *run, problem_type *problem) {
    if (run->review != NULL) {
        return run->experiment->reviewer->start(run, problem);
    }
    bool is_started = run->experiment->start(run, problem);
    run->ending.is_finished = run->trials.done >= run->trials.goal;
    return is_started;
}

void run_free(run_type *run) {
    if (run == NULL) {
        return;
    }
    if (run->experiment->free != NULL) {
        run->experiment->free(run);
    }
    file_query_free(run->query);
    file_review_free(run->review);
    counted_rolls_free(&run->counted);
    held_odds_free(&run->held);
    answers_free(&run->setup.answers);
    arena_free(&run->memory);
    free(run->state);
    free(run);
}

void run_follow(run_type *run, run_type *previous) {
    if (previous != NULL && run->experiment->follow != NULL) {
        run->experiment->follow(run, previous);
    }
    run_free(previous);
}

answers_type run_answers_again(const run_type *run, bool keeps_seed) {
    answers_type answers = answers_copy(&run->setup.answers);
    answers_set(&answers, setting_seed.name, keeps_seed ? number_plain(run->setup.seed).text : "",
                SOURCE_TYPED);
    return answers;
}

void run_advance(run_type *run, uint64_t rolls) {
    trials_type *trials = &run->trials;
    if (run->ending.is_finished) {
        return;
    }
    uint64_t end = trials->are_uneven ? UINT64_MAX : run_expected_rolls(run);
    uint64_t last = run->rolls + SMALLER(rolls, end - run->rolls);
    /* The plain loop always makes the last few, so that there are dice and totals to show. */
    if (run->experiment->roll_in_bulk != NULL && last - run->rolls > COUNTED_ROLLS_RECENT) {
        run->experiment->roll_in_bulk(run, last - COUNTED_ROLLS_RECENT);
    }
    run->experiment->roll(run, last);
    if (!trials->are_uneven) {
        trials->done = run->rolls / (uint64_t)trials->rolls_each;
    }
    if (trials->done >= trials->goal) {
        run->ending.is_finished = true;
    }
    if (run->counted.roller.is_stuck) {
        run_fail_stuck(run);
    }
}

void run_advance_for(run_type *run, uint64_t rolls, double seconds, stretch_type *stretch) {
    double now = system_seconds();
    double deadline = now + seconds;
    /* A roll costs from a nanosecond to a millisecond, so a stretch is sized from the last. */
    while (rolls > 0 && !run->ending.is_finished && now < deadline - seconds / 4) {
        double affordable = stretch->rolls * (deadline - now) / fmax(stretch->seconds, 1e-7);
        uint64_t part = (uint64_t)fmax(fmin(affordable, stretch->rolls * FASTEST_GROWTH), 1);
        part = SMALLER(part, rolls);
        run_advance(run, part);
        rolls -= part;
        *stretch = (stretch_type){.rolls = (double)part, .seconds = system_seconds() - now};
        now += stretch->seconds;
    }
}

bool run_can_extend(const run_type *run, problem_type *problem) {
    const trials_type *trials = &run->trials;
    if (!run_is_sound(run, problem)) {
        return false;
    }
    if (run->ending.why_no_more != NULL) {
        return problem_input(problem, "%s", run->ending.why_no_more);
    }
    if (trials->goal == 0) {
        return problem_input(problem, "This run shows the odds alone. Edit it to add rolls.");
    }
    if (trials->goal >= trials->most_goal) {
        return problem_input(problem, "%s is the most for these settings.",
                             number_of(trials->goal, trials->unit).text);
    }
    return true;
}

bool run_extend(run_type *run, problem_type *problem) {
    if (!run_can_extend(run, problem)) {
        return false;
    }
    uint64_t goal = SMALLER(2 * run->trials.goal, run->trials.most_goal);
    if (run->experiment->extend != NULL) {
        run->experiment->extend(run, goal);
    }
    run->trials.goal = goal;
    run->ending.is_finished = false;
    return true;
}
