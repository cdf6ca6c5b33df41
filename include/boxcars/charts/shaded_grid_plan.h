/* How a shaded grid fits its room: which panels it has, and what each shows. Sizes are in
 * characters and lines. */
#pragma once

#include "boxcars/charts/shaded_grid.h"

/* How much a cell says: 97.18%, 97.2%, 97% or nothing. */
typedef enum { DETAIL_FULL, DETAIL_MIDDLING, DETAIL_BRIEF, DETAIL_NONE } detail_kind;

/* The values of a try that a panel shows. */
typedef struct {
    size_t first;
    size_t count;
} window_type;

typedef struct {
    size_t layer;
    detail_kind detail;
    window_type rows;
    window_type columns;
    double left;     /* where it starts */
    int label_width; /* before its cells; 0 if it is level with the panel before it */
    int text_width;  /* the most that a cell has to write */
    point_type cell; /* the size of each */
} grid_panel_type;

/* A panel has a line for the names of the tries, and one for the values across. */
enum { SHADED_GRID_HEADINGS = 2 };

typedef struct {
    grid_panel_type panels[2];
    size_t count;
    double top;
} grid_plan_type;

grid_plan_type shaded_grid_plan(const chart_type *chart, area_type size, room_type room);

/* A chance or a mean as a cell writes it. */
phrase_type shaded_grid_plan_text(const chart_type *chart, value_type value, detail_kind detail);
