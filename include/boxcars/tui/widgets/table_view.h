/* A report's table, scrolled to keep the selected row in sight. Where it is too wide, some columns
 * fold under others, and each row takes two lines. */
#pragma once

#include "boxcars/report/table.h"
#include "boxcars/tui/canvas.h"

/* Lasts from frame to frame. Zero it when the table changes. */
typedef struct {
    size_t top;
    int page;                       /* rows last shown */
    int widths[TABLE_MOST_COLUMNS]; /* these only grow, so the columns hold still */
    medium_kind medium;
    bool is_folded;
} table_view_type;

/* Chooses the columns for at most this width, and returns the least width that they need. */
int table_view_fit(table_view_type *view, const table_type *table, size_t selected,
                   medium_kind medium, int width);

/* The lines that the heading and this many rows take. */
int table_view_height(const table_view_type *view, size_t rows);

void table_view_scroll(table_view_type *view, const table_type *table, size_t selected, int height);

/* What goes before a row, when those from `top` up to `end` are on show: a pointer, an arrow to the
 * rows out of sight, or nothing. */
const char *table_view_marker(size_t row, size_t selected, size_t top, size_t end, size_t count);

/* Either row may be NO_ROW. */
void table_view_draw(const table_view_type *view, const table_type *table, size_t selected,
                     size_t lit, area_type area);
