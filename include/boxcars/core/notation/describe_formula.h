/* Plain dice notation in words, sign by sign, because tools disagree on what some forms mean. */
#pragma once

#include "boxcars/core/notation/wording.h"

/* Gives words such as "2 times (one 4-sided die minus 1)" for plain dice; or NULL, if they hold a
 * test. */
const char *describe_formula(wording_type *wording, const node_type *node);
