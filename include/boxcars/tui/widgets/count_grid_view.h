/* A grid of counts with its sums, scrolled to keep one cell in sight. */
#pragma once

#include "boxcars/core/dice/count_grid.h"
#include "boxcars/core/odds/labels.h"
#include "boxcars/engine/runs/counted_rolls.h"
#include "boxcars/tui/canvas.h"

/* A row's name is at place 0, and its counts follow. A click on a cell gives row *
 * COUNT_GRID_VIEW_PLACES + place. */
enum { COUNT_GRID_VIEW_PLACES = COUNT_GRID_MOST_COLUMNS + 1 };

typedef struct {
    size_t row;
    size_t place;
    size_t top;  /* the first row on show */
    size_t left; /* the first column of counts on show */
    size_t page; /* rows last shown */
} count_grid_view_type;

/* The lines that it takes to show every row, with the heading and the sums. */
int count_grid_view_height(const count_grid_type *grid);

void count_grid_view_scroll(count_grid_view_type *view, const count_grid_type *grid,
                            const labels_type *labels, area_type area);
void count_grid_view_draw(const count_grid_view_type *view, const count_grid_type *grid,
                          const counted_rolls_type *dice, area_type area);
