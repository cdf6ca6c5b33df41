#include "boxcars/engine/experiment.h"

const setting_type *experiment_setting(const experiment_type *experiment, size_t index) {
    static const setting_type *const for_rolling[] = {&setting_seed, &setting_generator, NULL};
    size_t own = 0;
    while (experiment->parameters[own].setting != NULL) {
        own++;
    }
    if (index < own) {
        return experiment->parameters[index].setting;
    }
    return experiment->roll != NULL ? for_rolling[index - own] : NULL;
}

answers_type experiment_answers(const experiment_type *experiment) {
    answers_type answers = {0};
    while (experiment_setting(experiment, answers.count) != NULL) {
        answers_add(&answers, experiment_setting(experiment, answers.count));
    }
    return answers;
}

void experiment_view_names(const experiment_type *experiment, const char **names) {
    for (const view_type *const *view = experiment->views; *view != NULL; view++) {
        *names++ = (*view)->name;
    }
    *names = NULL;
}

const view_type *experiment_view(const experiment_type *experiment, const char *name,
                                 problem_type *problem) {
    const char *names[EXPERIMENT_MOST_VIEWS + 1];
    experiment_view_names(experiment, names);
    int chosen = 0;
    return name == NULL || setting_choose("a view", name, names, &chosen, problem)
               ? experiment->views[chosen]
               : NULL;
}
