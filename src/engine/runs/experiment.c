#include "boxcars/engine/runs/experiment.h"

#include <assert.h>

bool experiment_has_setting(const experiment_type *experiment, const setting_type *setting) {
    const parameter_type *own = experiment->parameters;
    while (own->setting != NULL && own->setting != setting) {
        own++;
    }
    return own->setting != NULL;
}

answers_type experiment_answers(const experiment_type *experiment) {
    /* Every start comes through here, so what a new experiment lacks shows at once. */
    assert(experiment->title && experiment->summary && experiment->form_title &&
           experiment->examples);
    assert(experiment->parameters && experiment->views && experiment->start && experiment->report &&
           experiment->json);
    answers_type answers = {0};
    for (const parameter_type *own = experiment->parameters; own->setting != NULL; own++) {
        answers_add(&answers, own->setting);
    }
    if (experiment->roll != NULL) {
        answers_add(&answers, &setting_seed);
        answers_add(&answers, &setting_generator);
    }
    return answers;
}

void experiment_view_names(const experiment_type *experiment, const char **names) {
    size_t count = 0;
    for (; experiment->views[count] != NULL; count++) {
        assert(count < EXPERIMENT_MOST_VIEWS);
        names[count] = experiment->views[count]->name;
    }
    names[count] = NULL;
}

const view_type *experiment_view(const experiment_type *experiment, const char *name,
                                 problem_type *problem) {
    const char *names[EXPERIMENT_MOST_VIEWS + 1];
    experiment_view_names(experiment, names);
    int chosen = 0;
    if (!setting_choose("a view", name, names, &chosen, problem)) {
        return NULL;
    }
    return experiment->views[chosen];
}

const view_type *experiment_view_with_key(const experiment_type *experiment, int key) {
    for (const view_type *const *view = experiment->views; *view != NULL; view++) {
        if ((*view)->key == key) {
            return *view;
        }
    }
    return NULL;
}

bool experiment_has_word(const question_type *question, const char *start) {
    for (size_t i = 0; question != NULL && i < question->words.count; i++) {
        const char *word = question->words.items[i];
        if (text_skip(&word, start)) {
            return true;
        }
    }
    return false;
}

bool experiment_has_initial(const question_type *question, int letter) {
    return letter < TEXT_ASCII && experiment_has_word(question, (const char[]){(char)letter, '\0'});
}

hands_type experiment_hands(const question_type *question) {
    return (hands_type){
        .choices = {(const char **)question->choices, (size_t)text_count(question->choices)}};
}

const char *experiment_purpose(const experiment_type *experiment) {
    return experiment->purpose != NULL ? experiment->purpose : experiment->summary;
}
