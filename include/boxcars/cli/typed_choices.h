/* A vote, a show of hands or a class's guesses, taken line by line. Each returns false at the end
 * of input. */
#pragma once

#include "boxcars/engine/runs/run.h"
#include "boxcars/lessons/guesses.h"

/* The answer to the run's question. The report is shown first, and again after any more rolls. */
bool typed_choices_vote(run_type *run, viewing_type viewing);

/* An empty answer is no hands, and "s" skips the rest. */
bool typed_choices_hands(hands_type *hands);

/* Asks until an answer is empty. */
bool typed_choices_guesses(guesses_type *guesses);
