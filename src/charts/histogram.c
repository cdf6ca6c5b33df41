/* Twin bars for each bin: a wide one for what came up, and a narrow one for the odds. */
#include "boxcars/charts/bins.h"
#include "boxcars/charts/charts.h"
#include "boxcars/drawing/figures/axis.h"
#include "boxcars/support/memory.h"

#include <math.h>

/* The first few dozen trials pile up one block each, with room for this share in one bar. */
enum { MOST_PILED = 48, PILED_WITH_NO_PLAN = 32 };
static const double TALLEST_SHARE = 0.22;

/* An axis of shares leaves room for a finished run to stray this many standard deviations. */
static const double STRAY = 2.5;

/* Bars that each have their own number of trials share no deviation, so they get a fixed margin. */
static const double FIXED_MARGIN = 1.4;

/* With no odds to fit, the axis is this many times as tall as the average bar. */
static const double AVERAGE_BARS_TALL = 2.4;

static const double ROOM_FOR_TOP_TICK = 1.1;

static double height_for_odds(const chart_type *chart, double chance) {
    if (chart->series[0].trials_at != NULL) {
        return FIXED_MARGIN * chance;
    }
    /* With no plan, the axis is fitted again only at each power of ten. */
    double trials =
        chart->planned_trials > 0
            ? (double)chart->planned_trials
            : fmax(pow(10, floor(log10((double)chart->series[0].trials + 1))), MOST_PILED);
    return chart->is_odds_only ? chance : chance + STRAY * sqrt(chance * (1 - chance) / trials);
}

static void add_twins(figure_type *figure, const bins_type *bins, size_t series, int index) {
    const chart_type *chart = bins->chart;
    bin_type bin = bins->series[series][index];
    axis_type *up = &figure->up;
    bool is_counted = up->kind == AXIS_COUNTS;
    mark_type actual = bins_mark(bins, MARK_BAR, series, index);
    mark_type odds = actual;
    actual.to = (double)bin.count / (is_counted ? 1 : fmax((double)bin.trials, 1));
    actual.is_pile = is_counted && bin.trials <= MOST_PILED;
    odds.to = bin.chance * (is_counted ? (double)bin.trials : 1);
    if (!chart->is_odds_only) {
        figure_add(figure, actual);
        odds.style = STYLE_ODDS;
        odds.fill = FILL_HATCHED;
        odds.is_narrow = true;
        /* A sliver overstates a tiny chance, but is needed beside a twin that shows. */
        odds.may_vanish = bin.count == 0;
    } else if (chart->series_count == 1 && odds.style == STYLE_SET_A) {
        odds.style = STYLE_ODDS;
    }
    if (chart->shows_odds) {
        figure_add(figure, odds);
        up->high =
            fmax(up->high, is_counted ? odds.to : fmin(height_for_odds(chart, bin.chance), 1));
    }
    /* While the dice roll, the odds alone set a scale of shares, and a bar may overshoot it. */
    if (is_counted || chart->is_final || !chart->shows_odds) {
        up->high = fmax(up->high, actual.to);
    }
}

static void choose_axis(figure_type *figure, const chart_type *chart) {
    const series_type *first = &chart->series[0];
    bool can_pile = chart->accumulate == ACCUMULATE_NONE && first->trials_at == NULL &&
                    !chart->is_odds_only && !chart->is_in_shares;
    bool is_counted = chart->is_in_counts || (can_pile && first->trials <= MOST_PILED);
    uint64_t piled =
        SMALLER(chart->planned_trials > 0 ? chart->planned_trials : PILED_WITH_NO_PLAN, MOST_PILED);
    figure->up = (axis_type){
        is_counted ? AXIS_COUNTS : AXIS_SHARES,
        figure_text(figure, "%s %s", is_counted ? "number of" : "share of the", chart->trials_name),
        .high = is_counted ? chart->planned_count : chart->accumulate != ACCUMULATE_NONE,
        .headroom = is_counted ? ceil((double)piled * TALLEST_SHARE) : 0};
    figure->title = is_counted && chart->counts_title != NULL ? chart->counts_title : chart->title;
    figure->is_still = !is_counted && chart->is_final;
}

static void add_legend(figure_type *figure, const bins_type *bins) {
    const chart_type *chart = bins->chart;
    const char *usual = figure->up.kind == AXIS_COUNTS ? "expected" : "odds";
    mark_type wide = {MARK_BAR, .style = bins->has_colours ? STYLE_NEUTRAL : STYLE_SET_A};
    mark_type narrow = {MARK_BAR, STYLE_ODDS, .fill = FILL_HATCHED};
    if (!chart->is_odds_only && chart->series_count == 1) {
        figure_add_key(figure, wide, bins->has_colours ? "wide: actual" : "actual", "actual");
    }
    if (chart->shows_odds && !chart->is_odds_only) {
        figure_add_key(figure, narrow, chart->odds_name != NULL ? chart->odds_name : usual,
                       chart->odds_name != NULL ? NULL : "odds");
    }
}

/* There must be room for the right answer, but so coarse a scale does not give it away. */
static void leave_blank(figure_type *figure, const bins_type *bins) {
    double needed = AVERAGE_BARS_TALL / bins->count;
    for (size_t series = 0; series < bins->chart->series_count; series++) {
        for (int bin = 0; bin < bins->count; bin++) {
            needed = fmax(needed, bins->series[series][bin].chance);
        }
    }
    double top = needed > 0.2 && needed <= 0.25 ? 0.25 : fmin(axis_round_step(needed), 1);
    figure->up = (axis_type){AXIS_SHARES, "chance", .high = top * ROOM_FOR_TOP_TICK,
                             .step = axis_round_step(top / 10)};
    figure->has_guides = true;
}

void histogram_marks(figure_type *figure, const chart_type *chart, room_type room) {
    /* Twins as thin as they go are better than joining totals; once joined, they get more width. */
    int most = geometry_most_slots(room, 2, false);
    if (chart->is_excerpt) {
        /* A hundred repeats spread over seventy bins would show only noise. */
        most = (int)fmin(most, fmax(1.5 * sqrt((double)chart->planned_trials), 16));
    }
    bins_type bins =
        bins_make(figure, chart, most, SMALLER(geometry_most_slots(room, 3, false), most));
    choose_axis(figure, chart);
    figure->lane_count = (int)chart->series_count;
    for (size_t series = 0; series < chart->series_count; series++) {
        figure->lane_names[series] = chart->series[series].name;
        figure->lane_styles[series] = charts_series_style(chart, series);
        for (int bin = 0; bin < bins.count; bin++) {
            add_twins(figure, &bins, series, bin);
        }
    }
    if (chart_is_blank(chart)) {
        leave_blank(figure, &bins);
    } else if (figure->up.high == 0) {
        figure->up.high =
            figure->up.kind == AXIS_COUNTS ? 1 : fmin(AVERAGE_BARS_TALL / bins.count, 1);
    }
    add_legend(figure, &bins);
}
