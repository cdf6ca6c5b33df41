/* Lets the user see how Check reads a file, and put that right. */
#pragma once

#include "boxcars/experiments/check/check.h"

extern const reviewer_type check_reviewer;
