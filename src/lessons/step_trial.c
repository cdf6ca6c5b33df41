#include "boxcars/lessons/step_trial.h"

#include "boxcars/engine/runs/background_task.h"
#include "boxcars/lessons/lesson_migration.h"
#include "boxcars/lessons/step.h"
#include "boxcars/lessons/step_command.h"

#include <string.h>

static const double POLL_SECONDS = 0.05;

/* Starts a run, or frees it. NULL on failure. */
static run_type *start_unless_cancelled(run_type *run, progress_type *progress,
                                        problem_type *problem) {
    background_task_type *task = background_task_begin(run);
    while (!background_task_wait(task, POLL_SECONDS)) {
        if (!progress_update(progress, background_task_percent(task), 100)) {
            background_task_cancel(task);
            problem_input(problem, "Cancelled.");
            return NULL;
        }
    }
    return background_task_collect(task, problem);
}

static bool have_same(const step_type *step, const step_type *other, const setting_type *setting) {
    return answers_find(&step->answers, setting->name) != NULL &&
           strcmp(answers_text(&step->answers, setting), answers_text(&other->answers, setting)) ==
               0;
}

/* The steps share a seed, unless one has its own. */
static bool have_same_rolls(const step_type *step, const step_type *earlier) {
    return earlier->rules != NULL && earlier->experiment == step->experiment &&
           strcmp(earlier->rules, step->rules) == 0 && have_same(step, earlier, &setting_seed) &&
           have_same(step, earlier, &setting_generator);
}

static void note_what_was_seen(const lesson_type *lesson, step_type *step,
                               const trials_type *trials) {
    bool are_rolls_trials =
        trials->rolls_each == 1 && !trials->are_uneven && !trials->may_stop_early;
    step->rolls = step->is_short && are_rolls_trials ? trials->goal : 0;
    for (const step_type *earlier = lesson->steps; earlier < step; earlier++) {
        if (have_same_rolls(step, earlier)) {
            step->is_rerun = true;
            step->rolls_seen =
                are_rolls_trials && earlier->rolls < trials->goal ? earlier->rolls : 0;
        }
    }
}

/* Comments are left out, since they may give the answer away. */
static text_list_type list_rules(const expression_type *rules, arena_type *memory) {
    text_list_type lines = {0};
    const char *end = rules->cut + strlen(rules->source);
    for (const char *line = rules->cut; line < end; line += strlen(line) + 1) {
        if (!text_is_blank(line)) {
            arena_add_text(memory, &lines, arena_keep(memory, text_shown(line)));
        }
    }
    return lines;
}

static void take_from_run(lesson_type *lesson, step_type *step, const run_type *run) {
    const expression_type *dice = &run_dice(run)->expression;
    uint64_t goal = run_trials(run)->goal;
    if (!run_is_odds_only(run)) {
        step->action = naming_trial(dice).verb;
    }
    step->is_short = goal > 1 && goal <= LESSON_MOST_TALLIED;
    bool has_one_set = dice->source != NULL;
    step->rules = arena_copy_text(&lesson->memory, has_one_set ? dice->source : "");
    if (has_one_set && (lesson->is_game || dice->rule_count > 1) && !step->viewing.is_secret) {
        step->shown_rules = list_rules(dice, &lesson->memory);
    }
    note_what_was_seen(lesson, step, run_trials(run));
}

run_type *step_trial_start(lesson_type *lesson, step_type *step, progress_type *progress,
                           problem_type *problem) {
    if (!step_command_read(lesson, step, problem)) {
        return NULL;
    }
    run_type *run = step_prepare(step, 0, 1, problem);
    run = run != NULL ? start_unless_cancelled(run, progress, problem) : NULL;
    if (run != NULL && !run_check_view(run, step->viewing.view, problem) &&
        !lesson_migration_drop_view(step)) {
        run_free(run);
        return NULL;
    }
    if (run != NULL) {
        take_from_run(lesson, step, run);
    }
    return run;
}
