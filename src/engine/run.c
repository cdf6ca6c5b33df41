#include "boxcars/engine/run.h"

#include "boxcars/report/output.h"
#include "boxcars/support/clock.h"
#include "boxcars/support/number.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { FORMAT_VERSION = 1, FASTEST_GROWTH = 8 };

run_type *run_prepare(const experiment_type *experiment, const answers_type *answers,
                      conditions_type conditions, problem_type *problem) {
    run_type *run = memory_allocate(1, sizeof *run);
    *run = (run_type){.experiment = experiment, .unit = "roll"};
    plan_init(&run->plan);
    run->plan.threads = conditions.threads;
    run->plan.is_interactive = conditions.is_interactive;
    run->plan.keeps_snapshots = conditions.keeps_snapshots;
    if (!answers_parse(answers, &run->plan, problem)) {
        run_free(run);
        return NULL;
    }
    return run;
}

bool run_start(run_type *run, progress_type *progress, problem_type *problem) {
    run->state = memory_allocate(1, run->experiment->state_size);
    return run->experiment->start(run, progress, problem);
}

void run_free(run_type *run) {
    if (run == NULL) {
        return;
    }
    if (run->state != NULL) {
        run->experiment->free(run);
    }
    free(run->state);
    plan_free(&run->plan);
    free(run);
}

void run_advance(run_type *run, uint64_t rolls) {
    while (rolls > 0 && !run->is_finished) {
        uint64_t before = run->rolls;
        run->experiment->advance(run, rolls);
        rolls -= run->rolls - before;
    }
}

void run_advance_for(run_type *run, uint64_t rolls, double seconds) {
    double now = clock_seconds();
    double deadline = now + seconds;
    /* Rolls cost from a nanosecond to a millisecond each, so each stretch is sized from the last.
     */
    while (rolls > 0 && !run->is_finished && now < deadline - seconds / 4) {
        double affordable = run->slice * (deadline - now) / fmax(run->slice_seconds, 1e-7);
        uint64_t slice = (uint64_t)fmax(fmin(affordable, run->slice * FASTEST_GROWTH), 1);
        slice = SMALLER(slice, rolls);
        run_advance(run, slice);
        rolls -= slice;
        run->slice = (double)slice;
        run->slice_seconds = clock_seconds() - now;
        now += run->slice_seconds;
    }
}

bool run_extend(run_type *run, problem_type *problem) {
    if (run->failure.kind != PROBLEM_NONE) {
        *problem = run->failure;
        return false;
    }
    return run->experiment->extend != NULL
               ? run->experiment->extend(run, problem)
               : problem_input(problem, "These rolls come from real dice. Roll some more!");
}

bool run_has_view(const run_type *run, view_kind view) {
    const view_kind *offered = run->experiment->views;
    while (*offered != view && *offered != VIEW_KINDS) {
        offered++;
    }
    return *offered != VIEW_KINDS &&
           (run->experiment->has_view == NULL || run->experiment->has_view(run, view));
}

bool run_may_write(const run_type *run, const char *path, problem_type *problem) {
    for (size_t i = 0; i < run->plan.files.count; i++) {
        const char *source = run->plan.files.items[i];
        if (output_is_same_file(path, strcmp(source, "-") == 0 ? "/dev/stdin" : source)) {
            return problem_input(problem, "%s holds the rolls themselves. Choose another name.",
                                 text_excerpt(path).text);
        }
    }
    return true;
}

static bool uses_seed(const experiment_type *experiment) {
    const setting_type *const *setting = experiment->settings;
    while (*setting != NULL && *setting != &setting_seed) {
        setting++;
    }
    return *setting != NULL;
}

static void report_origin(const plan_type *plan, report_type *report) {
    const char *generator = generator_names[plan->generator];
    const char *warning = plan->generator == GENERATOR_RANDU ? " (flawed)" : "";
    if (!report->viewing.is_for_screen) {
        report->origin = report_text(report, "Seed %" PRIu64 ", generator %s%s.", plan->seed,
                                     generator, warning);
    } else if (plan->generator == GENERATOR_XOSHIRO) {
        report->origin = report_text(report, "seed %" PRIu64, plan->seed);
    } else {
        report->origin = report_text(report, "%s%s seed %" PRIu64, generator, warning, plan->seed);
    }
    json_object_set_new(report->json, "seed", report_json_count(plan->seed));
    json_object_set_new(report->json, "generator", json_string(generator));
    report_count_option(report, "seed", plan->seed);
    if (plan->generator != GENERATOR_XOSHIRO) {
        report_option(report, "generator", generator);
    }
}

void run_report(run_type *run, viewing_type viewing, report_type *report) {
    const experiment_type *experiment = run->experiment;
    if (!run_has_view(run, viewing.view)) {
        viewing.view = experiment->views[0];
    }
    report_init(report, viewing);
    report->title = experiment->title;
    json_object_set_new(report->json, "experiment", json_string(experiment->name));
    json_object_set_new(report->json, "format_version", json_integer(FORMAT_VERSION));
    if (viewing.author != NULL) {
        json_object_set_new(report->json, "name", report_json_text(viewing.author));
    }
    text_add(&report->command, "boxcars %s", experiment->name);
    report->origin = viewing.is_for_screen ? "" : NULL;
    if (uses_seed(experiment) && run->goal > 0) {
        report_origin(&run->plan, report);
    }
    if (viewing.view != experiment->views[0]) {
        report_option(report, "view", view_names[viewing.view]);
        json_object_set_new(report->json, "view", json_string(view_names[viewing.view]));
    }
    if (viewing.shows_fractions) {
        report_option(report, "fractions", NULL);
    }
    if (viewing.hides_odds) {
        report_option(report, "hide-odds", NULL);
    }
    if (run->failure.kind != PROBLEM_NONE) {
        report_note(report, NOTE_ALWAYS, "%s", run->failure.message);
    }
    experiment->report(run, report);
    json_object_set_new(report->json, "command", report_json_text(report->command.bytes));
}

void run_set_progress(run_type *run, uint64_t done, uint64_t goal) {
    run->done = done;
    run->goal = goal;
    run->is_finished = done >= goal || run->failure.kind != PROBLEM_NONE;
}

bool run_double_goal(run_type *run, uint64_t most, problem_type *problem) {
    if (run->goal == 0) {
        return problem_input(problem, "This run shows the odds alone. Edit it to add rolls.");
    }
    if (run->goal >= most) {
        return problem_input(problem, "%s is the most for these settings.",
                             number_of(most, run->unit).text);
    }
    uint64_t goal = SMALLER(2 * run->goal, most);
    run->expected_rolls =
        (uint64_t)((double)run->expected_rolls / (double)run->goal * (double)goal);
    run_set_progress(run, run->done, goal);
    return true;
}

void run_fail_stuck(run_type *run) {
    problem_input(&run->failure,
                  "The %s generator never gives the faces that these dice are waiting for. Use "
                  "xoshiro or libc.",
                  generator_names[run->plan.generator]);
    run->is_finished = true;
}
