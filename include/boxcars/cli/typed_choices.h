/* A vote, or a show of hands, taken line by line. Each returns false at the end of input. */
#pragma once

#include "boxcars/engine/runs/run.h"

/* The answer to the run's question. The report is shown first, and again after any more rolls. */
bool typed_choices_vote(run_type *run, viewing_type viewing);

/* An empty first answer skips the rest, and leaves no hands. */
bool typed_choices_hands(hands_type *hands);
