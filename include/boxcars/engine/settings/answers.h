/* What the user has said for each of some settings, as text. */
#pragma once

#include "boxcars/engine/settings/setting.h"

enum { ANSWERS_MOST = 20 };

/* A list of answers starts zeroed. */
struct answers_type {
    answer_type items[ANSWERS_MOST];
    size_t count;
};

/* Adds a setting, at its default. */
void answers_add(answers_type *answers, const setting_type *setting);
answers_type answers_copy(const answers_type *answers);
void answers_free(answers_type *answers);

/* The answer for the setting of this name, or NULL if there is no such setting. */
const answer_type *answers_find(const answers_type *answers, const char *name);

/* The first text of a setting that is on the list. */
const char *answers_text(const answers_type *answers, const setting_type *setting);

/* Replaces the answer; or adds to it, for an option that may be repeated. False if there is no
 * setting of that name. */
bool answers_set(answers_type *answers, const char *name, const char *text, source_kind source);

/* Takes over each answer in `options` that was given as an option, if `answers` has its setting. */
void answers_inherit(answers_type *answers, const answers_type *options);

/* What a form or prompt should start with. The caller frees it. */
char *answers_proposal(const answers_type *answers, const answer_type *answer);

/* True if a form or prompt should ask for the setting, given the other answers. */
bool answers_is_asked(const answers_type *answers, const setting_type *setting);

/* Parses one answer. The problem names the setting at fault. */
bool answers_read(const answers_type *answers, const setting_type *setting, variable_type variable,
                  problem_type *problem);
bool answers_check(const answers_type *answers, const setting_type *setting, problem_type *problem);
