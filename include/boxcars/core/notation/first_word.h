/* Of the words that a result can be, the one that the rules mention first. It is found from the
 * text and not from the odds, so it stays the same even where a try makes it impossible. */
#pragma once

#include "boxcars/core/notation/expression.h"

/* The result must be a word. */
const char *first_word_of_result(const expression_type *expression);
