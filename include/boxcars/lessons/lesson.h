/* A lesson is data: a few steps, each a question, an experiment and something to notice. */
#pragma once

#include "boxcars/engine/run.h"

enum { LESSON_MOST_ANSWERS = 4, LESSON_COUNT = 6 };

typedef struct {
    const char *question;
    const char *experiment;
    const char *answers[LESSON_MOST_ANSWERS][2]; /* a setting's name, and its text */
    const char *view;                            /* NULL for the usual one */
    bool hides_odds;                             /* until the run ends */
    const char *notice; /* {name} stands for one of the experiment's figures */
} step_type;

typedef struct {
    const char *name;
    const char *title;
    const step_type *steps;
    size_t step_count;
} lesson_type;

extern const lesson_type lessons[LESSON_COUNT];

/* By name or by number. */
const lesson_type *lesson_find(const char *name, problem_type *problem);

/* The steps share one seed, so that each longer run carries on from the shorter. */
uint32_t lesson_seed(const answers_type *options);

/* Returns the step's experiment, and gives its answers and its view. */
const experiment_type *lesson_set_up(const step_type *step, uint32_t seed, answers_type *answers,
                                     const view_type **view);

/* What to notice about a finished run, with its figures filled in. The caller frees it. */
char *lesson_notice(const step_type *step, const run_type *run);
