/* An experiment is one entry in a table. The menu, the form, the options, the prompts and --help
 * all come from that entry, so a new experiment is one new file and one new row. */
#ifndef BOXCARS_ENGINE_EXPERIMENT_H
#define BOXCARS_ENGINE_EXPERIMENT_H

#include "boxcars/engine/answers.h"
#include "boxcars/report/report.h"

typedef struct experiment_type experiment_type;

typedef enum { AWAITING_NOTHING, AWAITING_ROLLS, AWAITING_VOTE } awaiting_kind;

typedef enum { VOTE_NONE, VOTE_FAIR, VOTE_LOADED } vote_kind;

/* Votes on the mystery die. A front end carries it from each run to the next. */
typedef struct {
    unsigned rounds;
    unsigned right;
    uint64_t last_seed; /* a die whose answer is known does not score again */
} score_type;

/* One go at an experiment. The experiment keeps these figures up to date. */
typedef struct {
    const experiment_type *experiment;
    plan_type plan;
    void *state;
    uint64_t rolls;          /* made so far */
    uint64_t expected_rolls; /* by the end */
    uint64_t done;           /* progress, in `unit`s */
    uint64_t goal;
    const char *unit;
    bool is_finished;
    awaiting_kind awaiting;
    score_type score;
    problem_type failure; /* why it could not go on, if it could not */
    double slice;         /* rolls in the last stretch of work, and how long those took */
    double slice_seconds;
} run_type;

struct experiment_type {
    const char *name; /* the command */
    const char *title;
    const char *summary; /* one line for the menu */
    const char *form_title;
    const char *examples;                /* for --help, one on each line */
    const setting_type *const *settings; /* ended by NULL */
    const view_kind *views;              /* the usual one first, ended by VIEW_KINDS */
    size_t state_size;                   /* run->state arrives this large, and zeroed */

    /* May take long, and runs on a thread of its own. `free` is called even if it fails. */
    bool (*start)(run_type *run, progress_type *progress, problem_type *problem);
    /* Makes 1 to `rolls` more rolls. Never called on a finished run. */
    void (*advance)(run_type *run, uint64_t rolls);
    void (*report)(run_type *run, report_type *report);
    void (*free)(run_type *run);

    /* The rest may be NULL. */
    bool (*extend)(run_type *run, problem_type *problem); /* as much again, keeping the counts */
    bool (*has_view)(const run_type *run, view_kind view);
    bool (*enter)(run_type *run, const char *text, problem_type *problem); /* AWAITING_ROLLS */
    bool (*undo)(run_type *run, problem_type *problem);
    void (*vote)(run_type *run, vote_kind vote); /* AWAITING_VOTE */
};

enum { EXPERIMENT_COUNT = 7 };

/* In the order of the menu. */
extern const experiment_type *const experiments[EXPERIMENT_COUNT];

extern const experiment_type experiment_roll;
extern const experiment_type experiment_odds;
extern const experiment_type experiment_match;
extern const experiment_type experiment_wait;
extern const experiment_type experiment_compare;
extern const experiment_type experiment_check;
extern const experiment_type experiment_mystery;

/* The position in `experiments`, or -1. */
int experiment_find(const char *name);

/* The names of an experiment's views, ended by NULL. */
void experiment_view_names(const experiment_type *experiment, const char *names[VIEW_KINDS + 1]);

#endif
