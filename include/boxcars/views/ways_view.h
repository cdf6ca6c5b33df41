/* The ways view: two things, face against face. */
#pragma once

#include "boxcars/engine/runs/run.h"

/* True if the run can give it. */
bool ways_view_suits(const run_type *run);
