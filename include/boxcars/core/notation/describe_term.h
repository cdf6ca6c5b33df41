/* One term in words. */
#pragma once

#include "boxcars/core/notation/term.h"

/* Adds the whole of it: "four 6-sided dice, keeping the highest 3". */
void describe_term(text_type *text, const term_type *term, int count);

/* Adds what is rolled, as it is said after its count: "6-sided dice". */
void describe_term_things(text_type *text, const term_type *term, int count);

/* Adds the term's modifiers, such as ", keeping the highest 3". */
void describe_term_modifiers(text_type *text, const term_type *term);

/* A user's word, in quotation marks if it could run into the words around it. */
phrase_type describe_term_word(const char *word);
