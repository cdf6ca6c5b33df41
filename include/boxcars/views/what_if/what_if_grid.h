/* The shaded grid of a what-if that varies two tries. */
#pragma once

#include "boxcars/charts/shaded_grid.h"
#include "boxcars/views/what_if/what_if_subject.h"

/* It has no selection yet, and cannot scroll. */
shaded_grid_type what_if_grid_make(const what_if_subject_type *subject, report_type *report);
