/* Reads dice notation, such as 4d6kh3+2. docs/notation.md describes it. */
#pragma once

#include "boxcars/core/notation/expression.h"
#include "boxcars/support/problem.h"

/* `depth` is the most extra rolls of an exploding die. A failure leaves nothing to free. */
bool parser_read(const char *text, int depth, expression_type *expression, problem_type *problem);
