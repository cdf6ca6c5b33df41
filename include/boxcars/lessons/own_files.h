/* A teacher's own lessons and rules: the files in the current folder, and in "boxcars" under the
 * user's data folder. */
#pragma once

#include "boxcars/support/arena.h"

typedef enum { OWN_LESSONS, OWN_RULES } own_kind;

/* The paths of those that hold this kind of thing, or are plainly meant to; by name within each
 * folder. The user can stop the search, as foreground.h says. */
text_list_type own_files_find(own_kind kind, arena_type *memory);
