/* One term in words, for describe.c. */
#pragma once

#include "boxcars/core/notation/term.h"

/* Adds what is rolled: "four 6-sided dice", or with a count of 0 only "6-sided dice". */
void describe_term_things(text_type *text, const term_type *term, int count);

/* Adds the term's modifiers, such as ", keeping the highest 3". */
void describe_term_modifiers(text_type *text, const term_type *term);

/* Adds a condition such as "5 or more". The value is in words already. */
void describe_term_condition(text_type *text, const operation_type *relation, const char *value);
