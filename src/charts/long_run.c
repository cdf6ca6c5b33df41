/* One total's share, or the average, as the rolls mount: it closes in on what the odds say. */
#include "boxcars/charts/charts.h"
#include "boxcars/drawing/figures/axis.h"

#include <math.h>

static mark_type make_path(figure_type *figure, mark_type mark, size_t count, point_type **points) {
    mark.points = *points = arena_allocate(&figure->memory, count, sizeof **points);
    mark.point_count = count;
    return mark;
}

static void add_lane(figure_type *figure, const chart_type *chart, int lane) {
    const long_run_type *run = &chart->long_runs.runs[lane];
    int style = chart->series_count > 1 ? charts_series_style(chart, (size_t)lane) : STYLE_CHOSEN;
    point_type *values = NULL;
    point_type *edges = NULL;
    point_type *ends = NULL;
    mark_type actual =
        make_path(figure, (mark_type){MARK_LINE, style, .lane = lane}, run->count, &values);
    mark_type band =
        make_path(figure, (mark_type){MARK_BAND, STYLE_RULE, .lane = lane}, 2 * run->count, &edges);
    mark_type odds = make_path(
        figure, (mark_type){MARK_LINE, STYLE_ODDS, .is_narrow = true, .lane = lane}, 2, &ends);
    for (size_t i = 0; i < run->count; i++) {
        milestone_type at = run->milestones[i];
        values[i] = (point_type){at.rolls, at.value};
        edges[i] = (point_type){at.rolls, at.high};
        edges[2 * run->count - 1 - i] = (point_type){at.rolls, at.low};
    }
    ends[0] = (point_type){1, run->exact};
    ends[1] = (point_type){chart->long_runs.last_roll, run->exact};
    bool is_average = chart->kind == CHART_AVERAGE;
    if (chart->series_count == 1) {
        figure_add_key(figure, actual, "actual", NULL);
    }
    if (chart->shows_odds) {
        figure_add(figure, band);
        figure_add(figure, odds);
    }
    if (chart->shows_odds && lane == 0) {
        figure_add_key(figure, odds, is_average ? "exact mean" : "odds",
                       is_average ? "mean" : NULL);
        figure_add_key(figure, band, "95% of runs", "95%");
    }
    figure_add(figure, actual);
    figure->lane_names[lane] = chart->series[lane].name;
    figure->lane_styles[lane] = style;
}

void long_run_marks(figure_type *figure, const chart_type *chart, room_type room) {
    (void)room;
    const long_runs_type *runs = &chart->long_runs;
    figure->across = (axis_type){AXIS_POWERS, chart->across, true, .high = runs->last_roll};
    figure->up = (axis_type){AXIS_SHARES, "share of the rolls", .high = runs->top};
    if (chart->kind == CHART_AVERAGE) {
        /* Ticks count up from the bottom, so that must be a round number. */
        double step = axis_round_step((runs->top - runs->bottom) / 6);
        figure->up = (axis_type){AXIS_VALUES, "average so far",
                                 .low = floor(runs->bottom / step) * step, .high = runs->top};
    }
    figure->is_still = true;
    figure->lane_count = (int)chart->series_count;
    for (int lane = 0; lane < figure->lane_count; lane++) {
        add_lane(figure, chart, lane);
    }
}
