#include "boxcars/charts/charts.h"

#include "boxcars/support/memory.h"

enum { USUAL_COLUMNS = 35 };

static void hidden_marks(figure_type *figure, const chart_type *chart, room_type room) {
    (void)chart;
    (void)room;
    figure_add(figure, (mark_type){MARK_LABEL, STYLE_FAINT, .text = "Hidden with the odds"});
}

static int histogram_columns(const chart_type *chart) {
    return chart->needs_room ? 46 : chart->series_count == 1 ? 29 : USUAL_COLUMNS;
}

static int faces_columns(const chart_type *chart) {
    return LARGER(4 + LARGER(2 * (int)chart->ways.sides[1], 18), text_width(chart->across));
}

static const chart_drawer_type *drawer_of(const chart_type *chart) {
    static const chart_drawer_type drawers[] = {
        [CHART_HISTOGRAM] = {histogram_marks, NULL, histogram_columns},
        [CHART_GAPS] = {.marks = gaps_marks},
        [CHART_DOTS] = {.marks = dots_marks},
        [CHART_LONG_RUN] = {.marks = long_run_marks},
        [CHART_AVERAGE] = {.marks = long_run_marks},
        [CHART_WAYS] = {.marks = ways_marks},
        [CHART_TREE] = {tree_diagram_marks, tree_diagram_lines_wanted, tree_diagram_columns_needed},
        [CHART_GAME] = {.marks = game_marks},
        [CHART_DUELS] = {duels_marks, duels_lines_wanted, NULL},
        [CHART_FACES] = {ways_winner_marks, NULL, faces_columns},
        [CHART_HIDDEN] = {.marks = hidden_marks}};
    return chart->kind == CHART_OWN ? chart->drawer : &drawers[chart->kind];
}

figure_type charts_figure(const chart_type *chart, room_type room) {
    figure_type figure = {.title = chart->title, .brief_title = chart->brief_title};
    drawer_of(chart)->marks(&figure, chart, room);
    return figure;
}

int charts_lines_wanted(const chart_type *chart) {
    const chart_drawer_type *drawer = drawer_of(chart);
    return drawer->lines_wanted != NULL ? drawer->lines_wanted(chart) : 0;
}

int charts_columns_needed(const chart_type *chart) {
    const chart_drawer_type *drawer = drawer_of(chart);
    return drawer->columns_needed != NULL ? drawer->columns_needed(chart) : USUAL_COLUMNS;
}
