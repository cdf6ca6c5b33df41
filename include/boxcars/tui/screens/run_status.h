/* The bottom of a frame on the run screen: the view, then the frame itself as a meter, then how far
 * the work has got. */
#pragma once

#include "boxcars/tui/canvas.h"
#include "boxcars/tui/open_experiment.h"

void run_status_draw(const open_experiment_type *opened, area_type line);
