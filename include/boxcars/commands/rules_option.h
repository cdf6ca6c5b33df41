/* What --rules names: a file of rules, or built-in ones. */
#pragma once

#include "boxcars/engine/settings/answers.h"
#include "boxcars/engine/settings/built_in_rules.h"

/* Gives the named rules to the first dice that have no answer yet. A file wins over a built-in
 * name. */
bool rules_option_take(answers_type *answers, const char *name, problem_type *problem);

/* Finds built-in rules by name. Returns NULL, with a problem, if there are none. */
const built_in_rules_type *rules_option_built_in(const char *name, problem_type *problem);
