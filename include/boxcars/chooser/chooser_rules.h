/* Writes the rules that ask the chooser's question. */
#pragma once

#include "boxcars/chooser/chooser.h"

/* The rules, on one line, for choices that are settled. The caller frees them. */
char *chooser_rules_write(const choices_type *choices);
