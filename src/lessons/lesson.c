#include "boxcars/lessons/lesson.h"

#include "boxcars/lessons/menu.h"
#include "boxcars/support/number.h"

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

uint32_t lesson_seed(const answers_type *options) {
    uint32_t seed = 0;
    problem_type unused; /* the options have been checked already */
    answers_read(options, &setting_seed, VARIABLE(seed, NULL), &unused);
    return seed;
}

const experiment_type *lesson_set_up(const step_type *step, uint32_t seed, answers_type *answers,
                                     const view_type **view) {
    menu_type menu = menu_make();
    const experiment_type *experiment = menu.items[menu_find(&menu, step->experiment)].experiment;
    problem_type unused; /* a test runs every step */
    *view = experiment_view(experiment, step->view, &unused);
    *answers = experiment_answers(experiment);
    answers_set(answers, setting_seed.name, number_plain(seed).text, SOURCE_OPTION);
    for (size_t i = 0; i < LESSON_MOST_ANSWERS && step->answers[i][0] != NULL; i++) {
        answers_set(answers, step->answers[i][0], step->answers[i][1], SOURCE_TYPED);
    }
    return experiment;
}

char *lesson_notice(const step_type *step, const run_type *run) {
    json_t *figures = json_object();
    if (run->experiment->figures != NULL) {
        run->experiment->figures(run, figures);
    }
    text_type text = {0};
    for (const char *at = step->notice; *at != '\0'; at++) {
        int length = (int)strcspn(at + 1, "}");
        json_t *figure = json_object_get(figures, text_phrase("%.*s", length, at + 1).text);
        if (*at == '{' && figure != NULL) {
            text_add(&text, "%s", json_string_value(figure));
            at += length + 1;
        } else {
            text_add_bytes(&text, at, 1);
        }
    }
    json_decref(figures);
    return text_take(&text);
}
