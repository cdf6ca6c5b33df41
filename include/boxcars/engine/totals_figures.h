/* What a lesson may quote about counted rolls. */
#pragma once

#include "boxcars/engine/run.h"

/* A `figures` for run->counted. */
void totals_figures(const run_type *run, json_t *figures);

/* `likeliest` alone. */
void totals_figures_likeliest(const distribution_type *distribution, json_t *figures);
