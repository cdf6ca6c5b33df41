/* One go at an experiment. All three front ends drive it through here. */
#pragma once

#include "boxcars/engine/runs/counted_rolls.h"
#include "boxcars/engine/runs/experiment.h"

/* What a front end adds to the user's answers. */
typedef struct {
    int threads;
    bool is_interactive; /* somebody is there to answer a question */
    bool keeps_history;
} conditions_type;

struct run_type {
    const experiment_type *experiment;
    answers_type answers; /* what it was started with */
    conditions_type conditions;
    uint32_t seed;
    generator_kind generator;
    progress_type progress; /* of its start */
    void *state;
    arena_type memory; /* lasts as long as the run */
    held_odds_type held;
    counted_rolls_type counted; /* once run_open_dice has been called */
    uint64_t rolls;             /* made so far */
    const char *unit;           /* of the next three: "roll", unless the experiment changes it */
    uint64_t done;
    uint64_t goal;
    uint64_t most_goal;
    double rolls_per_unit;
    bool has_uneven_units;   /* that is only an average, and the experiment counts `done` itself */
    uint64_t slow_rolls;     /* a screen takes so many at a walk, and lingers on the last */
    bool is_finished;        /* an experiment sets it to stop short of the goal */
    bool may_stop_early;     /* so the goal is only a limit */
    const char *why_no_more; /* if not NULL, the run cannot be extended or added to */
    const view_type *opening_view; /* if not NULL, a screen prefers it to the usual one */
    const question_type *question; /* or NULL */
    bool is_asking;
    bool has_words;        /* its results have no order from low to high */
    bool has_answers;      /* nor have Yes and No */
    bool has_lost_history; /* its rolls came in no order */
    problem_type failure;  /* why it could not go on, if it could not */
    double slice;          /* rolls in the last stretch of work, and how long those took */
    double slice_seconds;
};

/* Parses the answers. The run must then be started, here or in the background. NULL on failure. */
run_type *run_prepare(const experiment_type *experiment, const answers_type *answers,
                      conditions_type conditions, problem_type *problem);
bool run_start(run_type *run, problem_type *problem);
void run_free(run_type *run);

/* Makes a started run the successor of the user's last one, which it frees. That may be NULL. */
void run_follow(run_type *run, run_type *previous);

/* Makes this many more rolls, or as many as are left. */
void run_advance(run_type *run, uint64_t rolls);

/* Like run_advance, but comes back after about `seconds`. */
void run_advance_for(run_type *run, uint64_t rolls, double seconds);

uint64_t run_expected_rolls(const run_type *run);
bool run_uses_seed(const run_type *run);

/* Whether there are dice that could be rolled, and no rolls were asked for. */
bool run_is_odds_only(const run_type *run);

/* As much again, keeping the counts. */
bool run_can_extend(const run_type *run, problem_type *problem);
bool run_extend(run_type *run, problem_type *problem);

/* The grid that the run is asking to have filled in, or NULL. */
const count_grid_type *run_grid(const run_type *run);

result_counts_type run_count_results(const run_type *run);

/* "Roll 3: ", before a typed reply. */
phrase_type run_prompt(const run_type *run);

/* False for a view that the experiment offers, but these rolls cannot give. */
bool run_has_view(const run_type *run, const view_type *view);

/* The first that it has. */
const view_type *run_usual_view(const run_type *run);

/* Refuses a view that it lacks, unless that is the default, which gives way to the usual one. */
bool run_check_view(const run_type *run, const view_type *view, problem_type *problem);

/* The value of a parameter as text, from `memory`. */
text_list_type run_parameter(const run_type *run, const parameter_type *parameter,
                             arena_type *memory);

/* Refuses to let a report replace one of the files that the rolls came from. */
bool run_may_write(const run_type *run, const char *path, problem_type *problem);

/* True if the run has locked a file, to keep replies in, that the next one needs. */
bool run_is_in_the_way(const run_type *run, const run_type *next);

/* The rest are for experiments. */
generator_type run_generator(const run_type *run, uint32_t lane);

/* Sets up run->counted. */
bool run_open_dice(run_type *run, const char *dice, int depth, problem_type *problem);

/* The second half of that, for an experiment that has parsed the dice itself. */
bool run_start_dice(run_type *run, problem_type *problem);

/* Decides which views suit the results. "Yes or more" means nothing, but a script may ask for it
 * of plain dice such as 2d6>=10. */
void run_note_results(run_type *run, result_kind kind, bool is_plain);

/* A `roll` and a `roll_in_bulk` that count the totals of run->counted. */
void run_roll_dice(run_type *run, uint64_t last);
void run_roll_dice_in_bulk(run_type *run, uint64_t last);

/* Ends a run whose go has been given up, or that a flawed generator will never finish. */
void run_fail_stuck(run_type *run);
