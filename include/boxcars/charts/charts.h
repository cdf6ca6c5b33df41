/* Each kind of chart is one function from its data to marks. */
#pragma once

#include "boxcars/drawing/figures/geometry.h"
#include "boxcars/report/chart.h"

/* The room says only how much detail is wanted. The caller frees the figure. */
figure_type charts_figure(const chart_type *chart, room_type room);

/* The lines that a chart can use, title included; 0 if it is better the taller it is. */
int charts_lines_wanted(const chart_type *chart);

/* The fewest columns in which it is worth showing beside another chart. */
int charts_columns_needed(const chart_type *chart);

static inline int charts_series_style(const chart_type *chart, size_t series) {
    int own = chart->series[series].style;
    return own != STYLE_NONE ? own : style_of_set((int)series);
}

/* Adds to a figure that has only its title. */
typedef void chart_function(figure_type *figure, const chart_type *chart, room_type room);

/* A kind of chart. An experiment may bring its own. */
typedef struct chart_drawer {
    chart_function *marks;
    /* These two may be NULL. */
    int (*lines_wanted)(const chart_type *chart);
    int (*columns_needed)(const chart_type *chart);
} chart_drawer_type;

/* The rest are for charts.c. */
chart_function histogram_marks;
chart_function gaps_marks;
chart_function dots_marks;
chart_function long_run_marks;
chart_function ways_marks;
chart_function ways_winner_marks;
chart_function duels_marks;
int duels_lines_wanted(const chart_type *chart);
chart_function game_marks;
chart_function tree_diagram_marks;
int tree_diagram_lines_wanted(const chart_type *chart);
int tree_diagram_columns_needed(const chart_type *chart);
