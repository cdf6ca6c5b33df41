/* A yes-or-no test as a question. */
#pragma once

#include "boxcars/core/notation/wording.h"

/* Asks the wording's result, as in "Will a 6-sided die show 3 or 6?". NULL if it has no shape that
 * can be asked plainly. */
const char *describe_test(wording_type *wording);
