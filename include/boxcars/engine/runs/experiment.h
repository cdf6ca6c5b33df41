/* What an experiment is. The menu, its key, the form, the options, the prompts, --help and the
 * completions all come from this. docs/design.md has the recipe for a new one. */
#pragma once

#include "boxcars/core/dice/count_grid.h"
#include "boxcars/engine/runs/hands.h"
#include "boxcars/engine/runs/result_counts.h"
#include "boxcars/engine/settings/shared_settings.h"
#include "boxcars/report/document.h"

typedef struct run_type run_type;

/* A setting, and the member of the experiment's state that it fills. */
typedef struct {
    const setting_type *setting;
    size_t offset;
    size_t size;
} parameter_type;

/* The state keeps them together, in a struct called `parameters`. */
#define PARAMETER(state, member, setting)                                                          \
    { &(setting), offsetof(state, parameters.member), sizeof((state *)0)->parameters.member }

/* Something that a run wants from the user, for as long as it `is_asking`. */
typedef struct {
    const char *noun;   /* what a reply is: "vote", "roll" */
    const char *action; /* what Enter does: "vote", "add roll" */
    /* Ended by NULL, each with a first letter of its own, not m. If NULL, replies are typed. */
    const char *const *choices;
    const char *instructions; /* typed replies need these, and `undo` */
    text_list_type words;     /* that may be typed, and so must not be taken for shortcuts */
    const char *next_round;   /* if not NULL, once it is answered, Enter offers this: a new run */
    bool (*reply)(run_type *run, const char *text, problem_type *problem);
    void (*take_hands)(run_type *run, const hands_type *hands); /* in place of one choice */
    bool (*undo)(run_type *run, problem_type *problem);
    /* In place of replies, it may want a grid of counts. A change that fails is not made. */
    const count_grid_type *(*grid)(const run_type *run);
    bool (*change_grid)(run_type *run, const count_grid_type *grid, problem_type *problem);
} question_type;

typedef struct {
    const char *name; /* the command */
    const char *title;
    const char *summary; /* one line for the menu */
    const char *group;   /* its heading on the home screen; NULL for the last */
    const char *form_title;
    const char *examples;             /* for --help, one on each line */
    const parameter_type *parameters; /* ended by {0} */
    const view_type *const *views;    /* the usual one first, ended by NULL */
    size_t state_size;                /* run->state is this large: zeroed, but for the parameters */

    /* Sets the goal. May take long, and runs on a thread of its own. */
    bool (*start)(run_type *run, problem_type *problem);
    /* The plain loop: rolls until run->rolls reaches `last`, or the run is finished. It brings the
     * settings for a seed and a generator. NULL if the rolls are of real dice. */
    void (*roll)(run_type *run, uint64_t last);
    void (*report)(const run_type *run, report_type *report);
    void (*json)(const run_type *run, document_type *document);

    /* The rest may be NULL. */
    /* The same rolls as `roll`, faster and unseen. It may stop short. */
    void (*roll_in_bulk)(run_type *run, uint64_t last);
    /* Gets ready for a larger goal. */
    void (*extend)(run_type *run, uint64_t goal);
    /* What a trial can give, if not the totals of run->counted. */
    void (*count_results)(const run_type *run, result_counts_type *results);
    /* Puts what a lesson may quote into an object: each a text, or an array of those that tie. It
     * gives the same names before the first roll as after the last. */
    void (*facts)(const run_type *run, json_t *facts);
    /* Takes whatever should last from the user's previous run. */
    void (*follow)(run_type *run, const run_type *previous);
    /* Frees what the state holds, however little of it was set up. */
    void (*free)(run_type *run);
    const question_type *question; /* unless `start` gives the run another */
    const char *preparing;         /* what `start` is doing, if not calculating odds */
} experiment_type;

enum { EXPERIMENT_MOST_VIEWS = 12 };

/* True if a reply may start with this letter, in either case. The question may be NULL. */
bool experiment_has_initial(const question_type *question, int letter);

/* None yet, for each of its choices. */
hands_type experiment_hands(const question_type *question);

/* Its settings at their defaults. */
answers_type experiment_answers(const experiment_type *experiment);

/* The names of its views, ended by NULL. */
void experiment_view_names(const experiment_type *experiment, const char **names);

/* The view of that name, or for NULL the usual one. NULL on failure. */
const view_type *experiment_view(const experiment_type *experiment, const char *name,
                                 problem_type *problem);
