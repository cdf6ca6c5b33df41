/* A report's table, scrolled to keep the selected row in sight. */
#pragma once

#include "boxcars/report/table.h"
#include "boxcars/tui/canvas.h"

/* Lasts from frame to frame. Zero it when the table changes. */
typedef struct {
    size_t top;
    int page;                       /* rows last shown */
    int widths[TABLE_MOST_COLUMNS]; /* these only grow, so the columns hold still */
} table_view_type;

/* Scrolls, and returns the width that the table would like. */
int table_view_fit(table_view_type *view, const table_type *table, size_t selected, int height);

/* `selected` may be NO_ROW. Columns that do not fit are left off the right. */
void table_view_draw(const table_view_type *view, const table_type *table, size_t selected,
                     area_type area);
