#include "boxcars/engine/runs/run.h"

#include "boxcars/core/notation/parser.h"
#include "boxcars/support/number.h"
#include "boxcars/support/output.h"
#include "boxcars/support/system.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { FASTEST_GROWTH = 8 };

static bool read_parameters(run_type *run, problem_type *problem) {
    answers_type *answers = &run->answers;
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
    return run->experiment->roll == NULL ||
           (answers_read(answers, &setting_seed, VARIABLE(run->seed, NULL), problem) &&
            answers_read(answers, &setting_generator, VARIABLE(run->generator, NULL), problem));
}

run_type *run_prepare(const experiment_type *experiment, const answers_type *answers,
                      conditions_type conditions, problem_type *problem) {
    run_type *run = memory_allocate(1, sizeof *run);
    *run = (run_type){.experiment = experiment,
                      .answers = answers_copy(answers),
                      .conditions = conditions,
                      .state = memory_allocate_apart(1, experiment->state_size),
                      .question = experiment->question,
                      .unit = "roll",
                      .most_goal = TALLY_MOST_ROLLS,
                      .rolls_per_unit = 1};
    if (!read_parameters(run, problem)) {
        run_free(run);
        return NULL;
    }
    run->conditions.threads = generator_has_blocks(run->generator) ? conditions.threads : 1;
    return run;
}

bool run_start(run_type *run, problem_type *problem) {
    bool is_started = run->experiment->start(run, problem);
    run->is_finished = run->done >= run->goal;
    return is_started;
}

void run_free(run_type *run) {
    if (run == NULL) {
        return;
    }
    if (run->experiment->free != NULL) {
        run->experiment->free(run);
    }
    counted_rolls_free(&run->counted);
    held_odds_free(&run->held);
    answers_free(&run->answers);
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

uint64_t run_expected_rolls(const run_type *run) {
    return (uint64_t)((double)run->goal * run->rolls_per_unit);
}

bool run_uses_seed(const run_type *run) {
    return run->experiment->roll != NULL && run->goal > 0;
}

void run_advance(run_type *run, uint64_t rolls) {
    if (run->is_finished) {
        return;
    }
    uint64_t end = run->has_uneven_units ? UINT64_MAX : run_expected_rolls(run);
    uint64_t last = run->rolls + SMALLER(rolls, end - run->rolls);
    /* The plain loop always makes the last few, so that there are dice and totals to show. */
    if (run->experiment->roll_in_bulk != NULL && last - run->rolls > COUNTED_ROLLS_RECENT) {
        run->experiment->roll_in_bulk(run, last - COUNTED_ROLLS_RECENT);
    }
    run->experiment->roll(run, last);
    run->done = run->has_uneven_units ? run->done : run->rolls / (uint64_t)run->rolls_per_unit;
    run->is_finished = run->is_finished || run->done >= run->goal;
    if (run->counted.roller.is_stuck) {
        run_fail_stuck(run);
    }
}

void run_advance_for(run_type *run, uint64_t rolls, double seconds) {
    double now = system_seconds();
    double deadline = now + seconds;
    /* A roll costs from a nanosecond to a millisecond, so a stretch is sized from the last. */
    while (rolls > 0 && !run->is_finished && now < deadline - seconds / 4) {
        double affordable = run->slice * (deadline - now) / fmax(run->slice_seconds, 1e-7);
        uint64_t slice = (uint64_t)fmax(fmin(affordable, run->slice * FASTEST_GROWTH), 1);
        slice = SMALLER(slice, rolls);
        run_advance(run, slice);
        rolls -= slice;
        run->slice = (double)slice;
        run->slice_seconds = system_seconds() - now;
        now += run->slice_seconds;
    }
}

bool run_is_odds_only(const run_type *run) {
    return run->experiment->roll != NULL && run->goal == 0;
}

bool run_can_extend(const run_type *run, problem_type *problem) {
    if (run->failure.kind != PROBLEM_NONE) {
        *problem = run->failure;
        return false;
    }
    if (run->why_no_more != NULL) {
        return problem_input(problem, "%s", run->why_no_more);
    }
    if (run->goal == 0) {
        return problem_input(problem, "This run shows the odds alone. Edit it to add rolls.");
    }
    return run->goal < run->most_goal ||
           problem_input(problem, "%s is the most for these settings.",
                         number_of(run->goal, run->unit).text);
}

bool run_extend(run_type *run, problem_type *problem) {
    if (!run_can_extend(run, problem)) {
        return false;
    }
    uint64_t goal = SMALLER(2 * run->goal, run->most_goal);
    if (run->experiment->extend != NULL) {
        run->experiment->extend(run, goal);
    }
    run->goal = goal;
    run->is_finished = false;
    return true;
}

const count_grid_type *run_grid(const run_type *run) {
    return run->is_asking && run->question->grid != NULL ? run->question->grid(run) : NULL;
}

result_counts_type run_count_results(const run_type *run) {
    result_counts_type results = result_counts_of(&run->counted);
    if (run->experiment->count_results != NULL) {
        run->experiment->count_results(run, &results);
    }
    return results;
}

phrase_type run_prompt(const run_type *run) {
    return text_phrase("%s %s: ", text_capitalised(run->question->noun).text,
                       number_grouped(run->done + 1).text);
}

bool run_has_view(const run_type *run, const view_type *view) {
    return view->lack == NULL || view->lack(run) == NULL;
}

const view_type *run_usual_view(const run_type *run) {
    const view_type *const *view = run->experiment->views;
    while (!run_has_view(run, *view)) {
        view++;
    }
    return *view;
}

bool run_check_view(const run_type *run, const view_type *view, problem_type *problem) {
    return view == run->experiment->views[0] || run_has_view(run, view) ||
           problem_input(problem, "There is no %s view here: it needs %s.", view->name,
                         view->lack(run));
}

text_list_type run_parameter(const run_type *run, const parameter_type *parameter,
                             arena_type *memory) {
    variable_type variable = {(char *)run->state + parameter->offset, parameter->size, memory};
    return setting_write(answers_find(&run->answers, parameter->setting->name), variable);
}

static text_list_type files_of(const run_type *run) {
    const parameter_type *own = run->experiment->parameters;
    while (own->setting != NULL && !own->setting->is_file) {
        own++;
    }
    return own->setting != NULL ? run_parameter(run, own, NULL) : (text_list_type){0};
}

bool run_may_write(const run_type *run, const char *path, problem_type *problem) {
    text_list_type files = files_of(run);
    for (size_t i = 0; i < files.count; i++) {
        const char *source = strcmp(files.items[i], "-") == 0 ? "/dev/stdin" : files.items[i];
        if (output_is_same_file(path, source)) {
            return problem_input(problem, "%s holds the rolls themselves. Choose another name.",
                                 text_excerpt(path).text);
        }
    }
    return true;
}

bool run_is_in_the_way(const run_type *run, const run_type *next) {
    text_list_type files = files_of(next);
    problem_type unused;
    return run->is_asking && files.count > 0 && !run_may_write(run, files.items[0], &unused);
}

generator_type run_generator(const run_type *run, uint32_t lane) {
    return generator_make(run->generator, run->seed, lane);
}

bool run_open_dice(run_type *run, const char *dice, int depth, problem_type *problem) {
    return parser_read(dice, depth, &run->counted.expression, problem) &&
           run_start_dice(run, problem);
}

void run_note_results(run_type *run, result_kind kind, bool is_plain) {
    run->has_words = kind == RESULT_WORD;
    run->has_answers = kind == RESULT_TEST && (!is_plain || run->conditions.is_interactive);
}

bool run_start_dice(run_type *run, problem_type *problem) {
    bool is_history_shown = false;
    for (const view_type *const *view = run->experiment->views; *view != NULL; view++) {
        is_history_shown = is_history_shown || (*view)->needs_history;
    }
    run_note_results(run, run->counted.expression.result.kind, run->counted.expression.is_plain);
    bool keeps_history = is_history_shown && run->conditions.keeps_history;
    if (!counted_rolls_calculate(&run->counted, &run->held, true, &run->progress, problem)) {
        return false;
    }
    counted_rolls_start(&run->counted, run_generator(run, 0), keeps_history);
    run->held.bytes += run->counted.tally_bytes;
    if (keeps_history) {
        counted_rolls_list_outcomes(&run->counted);
    }
    return true;
}

void run_roll_dice(run_type *run, uint64_t last) {
    while (run->rolls < last && counted_rolls_roll(&run->counted) != COUNTED_ROLLS_STUCK) {
        run->rolls++;
    }
}

void run_roll_dice_in_bulk(run_type *run, uint64_t last) {
    counted_rolls_roll_in_bulk(&run->counted, last - run->rolls, run->conditions.threads);
    run->rolls = run->counted.goes;
}

void run_fail_stuck(run_type *run) {
    if (run->generator == GENERATOR_RANDU) {
        problem_input(&run->failure, "The randu generator never gives the faces that these dice "
                                     "are waiting for. Use xoshiro or libc.");
    } else { /* rules are judged by their average go, and a rare one can be far longer */
        problem_input(
            &run->failure,
            "One go took over %s dice, and was given up. Give every go a quicker way out.",
            number_grouped(TERM_ROLL_OVERDUE).text);
    }
    run->is_finished = true;
}
