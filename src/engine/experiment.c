#include "boxcars/engine/experiment.h"

const experiment_type *const experiments[EXPERIMENT_COUNT] = {
    &experiment_roll,    &experiment_odds,  &experiment_match,   &experiment_wait,
    &experiment_compare, &experiment_check, &experiment_mystery,
};

int experiment_find(const char *name) {
    for (int i = 0; i < EXPERIMENT_COUNT; i++) {
        if (text_is_same(experiments[i]->name, name)) {
            return i;
        }
    }
    return -1;
}

void experiment_view_names(const experiment_type *experiment, const char *names[VIEW_KINDS + 1]) {
    for (const view_kind *view = experiment->views; *view != VIEW_KINDS; view++) {
        *names++ = view_names[*view];
    }
    *names = NULL;
}
