/* The lines of a file that are remarks, and not rows. */
#pragma once

#include <stdbool.h>

/* For a line that is not inside a quoted cell. */
bool comment_is_one(const char *line);

/* True for a line of dashes, such as "|---|:-:|", or for the fence of a block in Markdown. */
bool comment_is_rule(const char *line);

/* Reads "# dice: 2d6", even after a spreadsheet has quoted it and padded it with separators. NULL
 * for any other comment. The caller frees it. */
char *comment_directive(const char *line, const char *name);
