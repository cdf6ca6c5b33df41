/* What a lesson may quote about counted rolls. */
#pragma once

#include "boxcars/engine/runs/run_parts.h"

/* A `facts` for run->counted. */
void totals_facts(const run_type *run, numbers_kind numbers, json_t *facts);

/* `likeliest` alone. */
void totals_facts_likeliest(const distribution_type *distribution, json_t *facts);
