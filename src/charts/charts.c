#include "boxcars/charts/charts.h"

#include "boxcars/support/memory.h"

figure_type charts_figure(const chart_type *chart, room_type room) {
    figure_type figure = {.title = chart->title, .brief_title = chart->brief_title};
    chart->drawer->marks(&figure, chart, room);
    figure.across.units = chart->units;
    figure.up.units = chart->units;
    return figure;
}

int charts_lines_wanted(const chart_type *chart) {
    return chart->drawer->lines_wanted != NULL ? chart->drawer->lines_wanted(chart) : 0;
}

int charts_columns_needed(const chart_type *chart) {
    if (chart->drawer->columns_needed == NULL) {
        return CHARTS_USUAL_COLUMNS;
    }
    return chart->drawer->columns_needed(chart);
}

int charts_columns_wanted(const chart_type *chart) {
    int wanted = chart->drawer->columns_wanted != NULL ? chart->drawer->columns_wanted(chart) : 0;
    int needed = charts_columns_needed(chart);
    return LARGER(wanted, needed);
}

outline_type charts_outline(const chart_type *chart) {
    if (chart->drawer->outline == NULL) {
        return (outline_type){.kind = OUTLINE_OTHER};
    }
    return chart->drawer->outline(chart);
}

void charts_say_too_short(figure_type *figure, size_t sets) {
    *figure = (figure_type){figure->title, figure->brief_title, .marks = figure->marks,
                            .mark_capacity = figure->mark_capacity, .memory = figure->memory};
    figure_add(figure,
               (mark_type){MARK_LABEL, STYLE_FAINT,
                           .text = figure_text(figure, "%zu sets need a taller window", sets)});
}
