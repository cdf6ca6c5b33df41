/* Reads dice notation, such as 4d6kh3+2. docs/notation.md describes it. */
#ifndef BOXCARS_CORE_NOTATION_PARSER_H
#define BOXCARS_CORE_NOTATION_PARSER_H

#include "boxcars/core/notation/expression.h"
#include "boxcars/support/problem.h"

/* `depth` is the most extra rolls of an exploding die. A failure leaves nothing to free. */
bool parser_read(const char *text, int depth, expression_type *expression, problem_type *problem);

#endif
