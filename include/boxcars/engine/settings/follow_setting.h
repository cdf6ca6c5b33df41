/* The setting that says which name the steps view follows. */
#pragma once

#include "boxcars/engine/settings/answers.h"

/* Fills a `const char *`, which stays NULL if no name is given. */
extern const setting_type setting_follow;

/* The name that the user has given, or NULL. A default only records what was chosen for them. */
const char *follow_setting_given(const answers_type *answers, arena_type *memory);
