/* The numbers among the chooser's choices, and the tries that they can become. */
#pragma once

#include "boxcars/chooser/chooser.h"

/* A number as the rules are to have it: its digits, or the name of its try. */
phrase_type chooser_tries_write(const choices_type *choices, slot_kind slot);

/* Adds a "try" line for each number that is one. */
void chooser_tries_add_lines(text_type *text, const choices_type *choices);

/* Makes a number a try, or a plain number again. */
bool chooser_tries_toggle(choices_type *choices, slot_kind slot, problem_type *problem);
