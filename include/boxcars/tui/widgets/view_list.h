/* The titles of a run's views, across the foot of the screen, where they leave the chart in sight.
 */
#pragma once

#include "boxcars/tui/canvas.h"

/* The views that a run has, from the one that it opens on. */
typedef struct {
    const view_type *items[EXPERIMENT_MOST_VIEWS];
    int count;
    int shown; /* the place of the one that is on show */
} view_list_type;

view_list_type view_list_make(const run_type *run, const view_type *shown);

int view_list_height(const view_list_type *list, int width);

/* A click on a title is an ACTION_PICK_VIEW. */
void view_list_draw(const view_list_type *list, area_type area);
