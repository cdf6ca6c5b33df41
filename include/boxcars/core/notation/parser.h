/* Reads dice notation, such as 4d6kh3+2, and rules. docs/notation.md and docs/rules.md describe
 * them. */
#pragma once

#include "boxcars/core/notation/expression.h"

/* `depth` is the most extra rolls of an exploding die. A failure leaves nothing to free. */
bool parser_read(const char *text, int depth, expression_type *expression, problem_type *problem);

/* Reads only the "try" lines at the top, so the rest may be wrong. If one of those is wrong too,
 * the expression has no tries. */
void parser_read_tries(const char *text, expression_type *expression);

/* Rules on one line, as a form or a shell command wants them. The caller frees it. */
char *parser_one_line(const char *text);
