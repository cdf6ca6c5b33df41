/* The chart of a what-if: curves for one try, and a grid for two. */
#pragma once

#include "boxcars/views/what_if/what_if_subject.h"

void what_if_charts_add(const what_if_subject_type *subject, report_type *report);
