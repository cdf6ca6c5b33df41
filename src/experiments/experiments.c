#include "boxcars/experiments/experiments.h"

/* A row stands for the experiment_type called experiment_NAME. */
/* clang-format off */
#define EVERY_EXPERIMENT(ROW) \
    ROW(roll) \
    ROW(odds) \
    ROW(match) \
    ROW(wait) \
    ROW(compare) \
    ROW(check) \
    ROW(mystery) \
    ROW(race) \
    /* the end of the list */
/* clang-format on */

#define DECLARATION(name) extern const experiment_type experiment_##name;
#define ADDRESS(name) &experiment_##name,

EVERY_EXPERIMENT(DECLARATION)

const experiment_type *const experiments[] = {EVERY_EXPERIMENT(ADDRESS) NULL};
_Static_assert(LENGTH_OF(experiments) <= EXPERIMENTS_MOST + 1, "there are too many experiments");

const view_type *experiments_view_with_key(int key) {
    const view_type *view = NULL;
    for (size_t i = 0; experiments[i] != NULL && view == NULL; i++) {
        view = experiment_view_with_key(experiments[i], key);
    }
    return view;
}

const char experiments_example[] = "boxcars odds";
const char experiments_examples[] =
    "boxcars odds --sides 20\nboxcars odds 4d6kh3 -i\nboxcars match --help\n";
