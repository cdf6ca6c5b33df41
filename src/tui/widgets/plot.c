#include "boxcars/tui/widgets/plot.h"

#include "boxcars/drawing/axis.h"
#include "boxcars/support/memory.h"

#include <math.h>

enum { MOST_TICKS = 10, WIDEST_SPACING = 9 };

/* Among round steps, finds the one that fills the height best with a whole number of rows each. */
static double choose_step(double top, int rows, bool is_in_counts, int *rows_per_step) {
    double step = axis_round_step(fmax(top / MOST_TICKS, is_in_counts ? 1 : 0));
    double best = step;
    double best_scale = 0;
    *rows_per_step = 1;
    for (int tries = 0; tries < 5; tries++) {
        int spacing = (int)fmin((rows + 0.45) * step / top, rows);
        /* Ticks on every row are hard to read, and a lone tick says little. */
        double scale = spacing / step * (spacing < 2 ? 0.7 : 1) *
                       (2 * spacing > rows || spacing > WIDEST_SPACING ? 0.8 : 1);
        if (spacing > 0 && (rows + 0.5) / spacing * step >= top && scale > best_scale * 1.001) {
            best = step;
            best_scale = scale;
            *rows_per_step = spacing;
        }
        step = axis_round_step(step * 1.5);
    }
    return best;
}

int plot_axis_width(const chart_type *chart) {
    /* Only one total among thousands has a share as long as 0.002%. */
    return chart->kind == CHART_LONG_RUN && chart->long_run.top < 0.002 ? 10 : 6;
}

plot_type plot_draw_axis(area_type area, const chart_type *chart, double top) {
    bool is_signed = chart->kind == CHART_GAPS;
    bool is_in_counts = chart->is_in_counts && chart->kind != CHART_LONG_RUN;
    int rows = LARGER(is_signed ? (area.height - 1) / 2 : area.height - 1, 1);
    int spacing = 1;
    double step = choose_step(top, rows, is_in_counts, &spacing);
    area_type axis = area_cut_left(&area, plot_axis_width(chart));
    area_type labels = area_cut_left(&axis, axis.width - 1);
    plot_type plot = {area, rows, spacing / step};
    for (int y = 0; y <= (is_signed ? 2 * rows : rows); y++) {
        int tick = (rows - y) / spacing;
        bool is_tick = (rows - y) % spacing == 0 && (is_in_counts || tick * step < 1.0001);
        const char *line = is_tick ? "┤" : "│";
        canvas_text(axis, 0, y, STYLE_FAINT, y == rows && !is_signed ? "└" : line);
        if (is_tick && (tick != 0 || is_signed)) {
            phrase_type label = axis_label(tick * step, is_in_counts);
            canvas_text_right(
                labels, y, STYLE_PLAIN,
                text_phrase("%s%s", is_signed && tick > 0 ? "+" : "", label.text).text);
        }
    }
    canvas_repeat(area, 0, rows, area.width, STYLE_FAINT, "─");
    return plot;
}

int plot_row(const plot_type *plot, double value) {
    return plot->zero_row - (int)lround(CLAMPED(value * plot->rows_per_unit, -1e4, 1e4));
}

void plot_legend(area_type *line, int style, const char *symbol, const char *name) {
    int width = text_width(symbol) + 1 + text_width(name);
    if (width <= line->width) {
        int x = canvas_text(*line, line->width - width, 0, style, symbol);
        canvas_text(*line, x + 1, 0, STYLE_FAINT, name);
        line->width = LARGER(line->width - width - 2, 0);
    }
}
