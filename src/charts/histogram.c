#include "boxcars/charts/histogram.h"

#include "boxcars/charts/bins.h"
#include "boxcars/drawing/figures/axis.h"
#include "boxcars/support/memory.h"

#include <math.h>

/* The first few dozen trials pile up one block each, with room for this share in one bar. */
enum { MOST_PILED = 48, PILED_WITH_NO_PLAN = 32 };
static const double TALLEST_SHARE = 0.22;

enum { COLUMNS_FOR_ONE_SERIES = 29 };

/* An axis of shares leaves room for a finished run to stray this many standard deviations. */
static const double STRAY = 2.5;

/* Bars that each have their own number of trials share no deviation, so they get a fixed margin. */
static const double FIXED_MARGIN = 1.4;

/* With no odds to fit, the axis is this many times as tall as the average bar. */
static const double AVERAGE_BARS_TALL = 2.4;

static const double ROOM_FOR_TOP_TICK = 1.1;

/* How high an axis of shares must reach for a bar with these odds. */
static double height_for_odds(const bins_type *bins, double chance) {
    const series_type *first = &bins->bars->series[0];
    stage_type stage = bins->chart->stage;
    if (first->trials_at != NULL) {
        return FIXED_MARGIN * chance;
    }
    if (stage.is_odds_only) {
        return chance;
    }
    double trials = (double)stage.planned_trials;
    if (stage.planned_trials == 0) {
        /* With no plan, the axis is fitted again only at each power of ten. */
        trials = fmax(pow(10, floor(log10((double)first->trials + 1))), MOST_PILED);
    }
    return chance + STRAY * sqrt(chance * (1 - chance) / trials);
}

static void add_twins(figure_type *figure, const bins_type *bins, size_t series, int index) {
    const chart_type *chart = bins->chart;
    bin_type bin = bins->series[series][index];
    axis_type *up = &figure->up;
    bool is_counted = up->kind == AXIS_COUNTS;
    mark_type actual = bins_mark(bins, MARK_BAR, series, index);
    mark_type odds = actual;
    if (is_counted) {
        actual.to = (double)bin.count;
        actual.is_pile = bin.trials <= MOST_PILED;
        odds.to = bin.chance * (double)bin.trials;
    } else {
        actual.to = (double)bin.count / fmax((double)bin.trials, 1);
        odds.to = bin.chance;
    }
    if (!chart->stage.is_odds_only) {
        figure_add(figure, actual);
        odds.style = STYLE_ODDS;
        odds.fill = FILL_HATCHED;
        odds.is_narrow = true;
        /* A sliver overstates a tiny chance, but is needed beside a twin that shows. */
        odds.may_vanish = bin.count == 0;
    } else if (bins->bars->series_count == 1 && odds.style == STYLE_SET_A) {
        odds.style = STYLE_ODDS;
    }
    if (chart->shows_odds) {
        figure_add(figure, odds);
        up->high =
            fmax(up->high, is_counted ? odds.to : fmin(height_for_odds(bins, bin.chance), 1));
    }
    /* While the dice roll, the odds alone set a scale of shares, and a bar may overshoot it. */
    if (is_counted || chart->stage.is_final || !chart->shows_odds) {
        up->high = fmax(up->high, actual.to);
    }
}

static bool is_in_counts(const chart_type *chart, const histogram_type *histogram) {
    const bars_type *bars = &histogram->bars;
    if (histogram->heights != HEIGHTS_PILED) {
        return histogram->heights == HEIGHTS_COUNTS;
    }
    bool can_pile = bars->accumulate == ACCUMULATE_NONE && bars->series[0].trials_at == NULL &&
                    !chart->stage.is_odds_only;
    return can_pile && bars->series[0].trials <= MOST_PILED;
}

static void measure_in_counts(figure_type *figure, const chart_type *chart,
                              const histogram_type *histogram) {
    uint64_t planned = chart->stage.planned_trials;
    uint64_t piled = planned > 0 ? SMALLER(planned, MOST_PILED) : PILED_WITH_NO_PLAN;
    figure->up = (axis_type){
        AXIS_COUNTS, figure_text(figure, "number of %s", histogram->trials_name),
        .high = histogram->planned_count, .headroom = ceil((double)piled * TALLEST_SHARE)};
    if (histogram->counts_title != NULL) {
        figure->title = histogram->counts_title;
    }
}

static void measure_in_shares(figure_type *figure, const chart_type *chart,
                              const histogram_type *histogram) {
    figure->up =
        (axis_type){.kind = AXIS_SHARES,
                    .title = figure_text(figure, "share of the %s", histogram->trials_name)};
    if (histogram->bars.accumulate != ACCUMULATE_NONE) {
        figure->up.high = 1; /* a running sum ends at 100% */
    }
    figure->is_still = chart->stage.is_final;
}

static void add_legend(figure_type *figure, const bins_type *bins,
                       const histogram_type *histogram) {
    mark_type wide = {MARK_BAR, .style = bins->has_colours ? STYLE_NEUTRAL : STYLE_SET_A};
    mark_type narrow = {MARK_BAR, STYLE_ODDS, .fill = FILL_HATCHED};
    if (bins->chart->stage.is_odds_only) {
        return;
    }
    if (histogram->bars.series_count == 1) {
        figure_add_key(figure, wide, bins->has_colours ? "wide: actual" : "actual", "actual");
    }
    if (bins->chart->shows_odds && histogram->odds_name != NULL) {
        figure_add_key(figure, narrow, histogram->odds_name, NULL);
    } else if (bins->chart->shows_odds) {
        figure_add_key(figure, narrow, figure->up.kind == AXIS_COUNTS ? "expected" : "odds",
                       "odds");
    }
}

/* There must be room for the right answer, but so coarse a scale does not give it away. */
static void leave_blank(figure_type *figure, const bins_type *bins) {
    double needed = AVERAGE_BARS_TALL / bins->count;
    for (size_t series = 0; series < bins->bars->series_count; series++) {
        for (int bin = 0; bin < bins->count; bin++) {
            needed = fmax(needed, bins->series[series][bin].chance);
        }
    }
    double top = needed > 0.2 && needed <= 0.25 ? 0.25 : fmin(axis_round_step(needed), 1);
    figure->up = (axis_type){AXIS_SHARES, "chance", .high = top * ROOM_FOR_TOP_TICK,
                             .step = axis_round_step(top / 10)};
    figure->has_guides = true;
}

static void histogram_marks(figure_type *figure, const chart_type *chart, room_type room) {
    const histogram_type *histogram = chart->data;
    const bars_type *bars = &histogram->bars;
    /* Twins as thin as they go are better than joining totals; once joined, they get more width. */
    int most = geometry_most_slots(room, 2, false);
    if (histogram->most_bins > 0) {
        most = SMALLER(most, histogram->most_bins);
    }
    int most_grouped = SMALLER(geometry_most_slots(room, 3, false), most);
    bins_type bins = bins_make(figure, chart, bars, most, most_grouped);
    if (is_in_counts(chart, histogram)) {
        measure_in_counts(figure, chart, histogram);
    } else {
        measure_in_shares(figure, chart, histogram);
    }
    figure->lane_count = (int)bars->series_count;
    for (size_t series = 0; series < bars->series_count; series++) {
        figure->lane_names[series] = bars->series[series].name;
        figure->lane_styles[series] = bars_style(bars, series);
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
    add_legend(figure, &bins, histogram);
}

static int columns_needed(const chart_type *chart) {
    const histogram_type *histogram = chart->data;
    int usual = histogram->bars.series_count == 1 ? COLUMNS_FOR_ONE_SERIES : CHARTS_USUAL_COLUMNS;
    return LARGER(usual, histogram->fewest_columns);
}

static outline_type outline(const chart_type *chart) {
    const histogram_type *histogram = chart->data;
    return (outline_type){OUTLINE_BARS, .across = histogram->bars.series[0].length,
                          .lanes = histogram->bars.series_count};
}

chart_type histogram_chart(const histogram_type *histogram) {
    static const chart_drawer_type drawer = {
        .marks = histogram_marks, .columns_needed = columns_needed, .outline = outline};
    return (chart_type){.drawer = &drawer, .data = histogram};
}
