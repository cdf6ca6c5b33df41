/* The colours of faces that are words. Each is a style, or STYLE_NONE. */
#pragma once

#include "boxcars/core/notation/term.h"
#include "boxcars/drawing/style.h"

/* The colour of a word such as "red", "Red" or "2 red". Other text has none, unless it is a face of
 * `prop`, which may be NULL. */
int colours_of_word(const char *word, const term_type *prop);

/* The colour of a set of dice: the one that it is called after, or else one for its place in a
 * list. */
int colours_of_set(const char *name, size_t place);

/* Changes the colours of up to STYLE_SETS sets, until none looks like another or like the odds.
 * Sets that are called after a colour are the last to give way. */
void colours_set_apart(int *styles, size_t count);

/* A face has the colour that it is named for. A coin is gold and silver, and the other faces of a
 * spinner or bag take colours that none of them names. The other faces of a die have none. */
int colours_of_face(const term_type *term, int64_t face);
