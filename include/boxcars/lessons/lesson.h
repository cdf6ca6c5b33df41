/* A lesson is data: a few steps, each a question, an experiment and something to notice. */
#ifndef BOXCARS_LESSONS_LESSON_H
#define BOXCARS_LESSONS_LESSON_H

#include "boxcars/engine/run.h"

enum { LESSON_MOST_STEPS = 4, LESSON_MOST_ANSWERS = 4, LESSON_COUNT = 6 };

typedef struct {
    const char *question;
    const experiment_type *experiment;
    struct {
        const char *name;
        const char *text;
    } answers[LESSON_MOST_ANSWERS];
    view_kind view;
    bool hides_odds;    /* until the run ends */
    const char *notice; /* {name} stands for one of the report's figures */
} step_type;

typedef struct {
    const char *name;
    const char *title;
    step_type steps[LESSON_MOST_STEPS];
} lesson_type;

extern const lesson_type lessons[LESSON_COUNT];

/* By name or by number. */
const lesson_type *lesson_find(const char *name, problem_type *problem);
size_t lesson_step_count(const lesson_type *lesson);

/* The steps share one seed, so that each longer run carries on from the shorter. */
phrase_type lesson_seed(const answers_type *options);

void lesson_answers(const step_type *step, const char *seed, answers_type *answers);

/* What to notice about a finished run, with its figures filled in. The caller frees it. */
char *lesson_notice(const step_type *step, run_type *run);

#endif
