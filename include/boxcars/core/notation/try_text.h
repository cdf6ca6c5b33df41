/* Finds the tries in the text of some dice or rules, and writes that text again with other values.
 * A run with a changed try is thus an ordinary run of other rules. */
#pragma once

#include "boxcars/core/notation/expression.h"

/* The tries that the text declares, even if the rest of it is refused; or failing those, the ones
 * that plain dice imply. There may be none. */
tries_type try_text_find(const char *text);

/* The text, with the value of each try that is set. The caller frees it. */
char *try_text_rewrite(const char *text, const tries_type *wanted);

/* Gives an implied try the range that goes with its value. */
void try_text_fit_range(try_type *own);

/* The rules on one line, less their "try" lines, which come first and would fill a short label. The
 * caller frees it. */
char *try_text_without_lines(const expression_type *expression);
