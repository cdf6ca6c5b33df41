#include "boxcars/lessons/lesson.h"

#include <inttypes.h>
#include <string.h>

const lesson_type *lesson_find(const char *name, problem_type *problem) {
    const char *names[LESSON_COUNT + 1] = {NULL};
    for (int i = 0; i < LESSON_COUNT; i++) {
        names[i] = lessons[i].name;
        if (name[0] == '1' + i && name[1] == '\0') {
            return &lessons[i];
        }
    }
    int chosen = 0;
    return setting_choose("a lesson", name, names, &chosen, problem) ? &lessons[chosen] : NULL;
}

size_t lesson_step_count(const lesson_type *lesson) {
    size_t count = 0;
    while (count < LESSON_MOST_STEPS && lesson->steps[count].question != NULL) {
        count++;
    }
    return count;
}

phrase_type lesson_seed(const answers_type *options) {
    plan_type plan;
    problem_type unused; /* the options have been checked already */
    plan_init(&plan);
    answers_parse_one(answers_find(options, setting_seed.name), &plan, &unused);
    phrase_type seed = text_phrase("%" PRIu64, plan.seed);
    plan_free(&plan);
    return seed;
}

void lesson_answers(const step_type *step, const char *seed, answers_type *answers) {
    answers_init(answers, step->experiment->settings);
    answers_set(answers, &setting_seed, seed, SOURCE_OPTION);
    for (size_t i = 0; i < LESSON_MOST_ANSWERS && step->answers[i].name != NULL; i++) {
        answers_set(answers, answers_find(answers, step->answers[i].name)->setting,
                    step->answers[i].text, SOURCE_TYPED);
    }
}

static const char *figure_named(const report_type *report, const char *name, size_t length) {
    for (size_t i = 0; i < report->figure_count; i++) {
        if (strlen(report->figures[i].name) == length &&
            strncmp(report->figures[i].name, name, length) == 0) {
            return report->figures[i].text;
        }
    }
    return NULL;
}

char *lesson_notice(const step_type *step, run_type *run) {
    report_type report;
    run_report(run, (viewing_type){.view = step->view, .selected = NO_ROW, .is_for_screen = true},
               &report);
    text_type text = {0};
    for (const char *at = step->notice; *at != '\0'; at++) {
        size_t length = strcspn(at + 1, "}");
        const char *figure = *at == '{' ? figure_named(&report, at + 1, length) : NULL;
        if (figure != NULL) {
            text_add(&text, "%s", figure);
            at += length + 1;
        } else {
            text_add_bytes(&text, at, 1);
        }
    }
    report_free(&report);
    return text_take(&text);
}
