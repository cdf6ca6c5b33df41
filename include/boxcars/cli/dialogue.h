/* The experiments as line-by-line questions, for screen readers, pipes and dumb terminals. */
#pragma once

#include "boxcars/commands/options.h"

/* With a command or a lesson it does only that; otherwise it asks a name and offers the menu. */
bool dialogue_run(const options_type *options, problem_type *problem);
