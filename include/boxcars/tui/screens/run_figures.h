/* Shares out the chart panel of the run screen among its charts, and turns them into figures. */
#pragma once

#include "boxcars/tui/user_interface.h"

/* The fewest rows that a chart is given, where there is any choice. */
enum { RUN_FIGURES_SHORTEST = 13 };

/* The titles of the figures go in the frame above the area. */
void run_figures_arrange(user_interface_type *ui, area_type area);
