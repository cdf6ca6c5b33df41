/* One total's share as the rolls mount, closing in on its odds. */
#include "boxcars/charts/charts.h"

static mark_type make_path(figure_type *figure, mark_type mark, size_t count, point_type **points) {
    mark.points = *points = arena_allocate(&figure->memory, count, sizeof **points);
    mark.point_count = count;
    return mark;
}

void long_run_marks(figure_type *figure, const chart_type *chart, room_type room) {
    (void)room;
    const long_run_type *run = &chart->long_run;
    figure->across = (axis_type){AXIS_POWERS, chart->across, true, .high = run->last_roll};
    figure->up = (axis_type){AXIS_SHARES, "share of the rolls", .high = run->top};
    figure->is_still = true;
    point_type *shares = NULL;
    point_type *edges = NULL;
    point_type *ends = NULL;
    mark_type actual =
        make_path(figure, (mark_type){MARK_LINE, .style = STYLE_CHOSEN}, run->count, &shares);
    mark_type band =
        make_path(figure, (mark_type){MARK_BAND, .style = STYLE_RULE}, 2 * run->count, &edges);
    mark_type odds =
        make_path(figure, (mark_type){MARK_LINE, STYLE_ODDS, .is_narrow = true}, 2, &ends);
    for (size_t i = 0; i < run->count; i++) {
        milestone_type at = run->milestones[i];
        shares[i] = (point_type){at.rolls, at.share};
        edges[i] = (point_type){at.rolls, at.high};
        edges[2 * run->count - 1 - i] = (point_type){at.rolls, at.low};
    }
    ends[0] = (point_type){1, run->chance};
    ends[1] = (point_type){run->last_roll, run->chance};
    figure_add_key(figure, actual, "actual", NULL);
    if (chart->shows_odds) {
        figure_add(figure, band);
        figure_add(figure, odds);
        figure_add_key(figure, odds, "odds", NULL);
        figure_add_key(figure, band, "95% of runs", "95%");
    }
    figure_add(figure, actual);
}
