/* What help and the key bar say of keys whose meaning comes from the experiments or the run. */
#pragma once

#include "boxcars/core/notation/tries.h"
#include "boxcars/engine/runs/view.h"

/* "go on; in Mystery, vote" */
phrase_type key_words_for_enter(void);

/* "in Check, undo the last roll" */
phrase_type key_words_for_undo(void);

/* "in Roll and Odds: Tree diagram" */
phrase_type key_words_for_view(const view_type *view);

/* "people = 23". The value has the room of the longest, so that the other keys hold still. */
phrase_type key_words_for_try(const try_type *own);
