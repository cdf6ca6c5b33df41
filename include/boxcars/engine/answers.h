/* What the user has said for each setting of one experiment, as text, and where they said it. */
#ifndef BOXCARS_ENGINE_ANSWERS_H
#define BOXCARS_ENGINE_ANSWERS_H

#include "boxcars/engine/setting.h"

enum { ANSWERS_MOST = 10 };

typedef struct {
    const setting_type *setting;
    source_kind source;
    char **texts; /* at least one */
    size_t count;
} answer_type;

struct answers_type {
    answer_type items[ANSWERS_MOST];
    size_t count;
};

/* Starts with every setting, from a NULL-ended list, at its default. */
void answers_init(answers_type *answers, const setting_type *const *settings);
void answers_copy(answers_type *copy, const answers_type *answers);
void answers_free(answers_type *answers);

/* NULL if there is no setting of that name. */
const answer_type *answers_find(const answers_type *answers, const char *name);

/* The first text of a setting that is on the list. */
const char *answers_text(const answers_type *answers, const setting_type *setting);

/* Replaces the answer; or adds to it, for an option that may be repeated. */
void answers_set(answers_type *answers, const setting_type *setting, const char *text,
                 source_kind source);

/* Takes over the seed, generator and depth that were given as options. */
void answers_inherit(answers_type *answers, const answers_type *options);

/* What a form or prompt should start with. The caller frees it. */
char *answers_proposal(const answer_type *answer);

/* True if a form or prompt should ask for it, given the other answers. */
bool answers_is_asked(const answers_type *answers, const setting_type *setting);

bool answers_parse_one(const answer_type *answer, plan_type *plan, problem_type *problem);

/* Fills in a plan from every answer that applies. The problem names the setting at fault. */
bool answers_parse(const answers_type *answers, plan_type *plan, problem_type *problem);

#endif
