/* The frame that charts are drawn in: a legend above, and a labelled vertical axis.
 *
 * Zero is the middle of the axis line's row, and each tick is the middle of a row, so a mark can be
 * read straight across. */
#pragma once

#include "boxcars/report/chart.h"
#include "boxcars/tui/canvas.h"

typedef struct {
    area_type area; /* right of the axis; the zero line is one of its rows */
    int zero_row;
    double rows_per_unit;
} plot_type;

int plot_axis_width(const chart_type *chart);

/* Draws the axis in the left of the area, tall enough for `top`, and as deep for gaps. */
plot_type plot_draw_axis(area_type area, const chart_type *chart, double top);

/* The row of a value, which may be outside the area. */
int plot_row(const plot_type *plot, double value);

/* Adds "symbol name" to a legend that fills its line from the right. */
void plot_legend(area_type *line, int style, const char *symbol, const char *name);

/* One for each kind of chart. */
void plot_bars(area_type area, const chart_type *chart);
void plot_long_run(area_type area, const chart_type *chart);
void plot_ways(area_type area, const chart_type *chart);
