/* Cuts the source of some rules into lines of code, and their comments. */
#pragma once

#include "boxcars/core/notation/expression.h"

/* Fills in `cut`, the title and the text. A ; ends a comment only where there are no real lines. */
void cutting_cut_lines(expression_type *expression);
