#include "boxcars/charts/charts.h"

#include "boxcars/support/memory.h"

static void hidden_marks(figure_type *figure, const chart_type *chart, room_type room) {
    (void)chart;
    (void)room;
    figure_add(figure, (mark_type){MARK_LABEL, STYLE_FAINT, .text = "Hidden with the odds"});
}

figure_type charts_figure(const chart_type *chart, room_type room) {
    static chart_function *const functions[] = {
        [CHART_HISTOGRAM] = histogram_marks, [CHART_GAPS] = gaps_marks,
        [CHART_DOTS] = dots_marks,           [CHART_LONG_RUN] = long_run_marks,
        [CHART_WAYS] = ways_marks,           [CHART_DUELS] = duels_marks,
        [CHART_FACES] = ways_winner_marks,   [CHART_HIDDEN] = hidden_marks};
    figure_type figure = {.title = chart->title, .brief_title = chart->brief_title};
    functions[chart->kind](&figure, chart, room);
    return figure;
}

int charts_lines_wanted(const chart_type *chart) {
    return chart->kind == CHART_DUELS ? duels_lines_wanted(chart) : 0;
}

int charts_columns_needed(const chart_type *chart) {
    if (chart->kind == CHART_FACES) {
        return 4 + LARGER(2 * (int)chart->ways.sides[1], 18);
    }
    return chart->kind == CHART_HISTOGRAM && chart->series_count == 1 ? 29 : 35;
}
