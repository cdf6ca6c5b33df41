#include "boxcars/charts/histogram.h"

#include "boxcars/charts/bin_labels.h"
#include "boxcars/charts/lanes.h"
#include "boxcars/drawing/figures/axis.h"
#include "boxcars/support/memory.h"

#include <math.h>

/* The first few dozen trials pile up one block each, with room for this share in one bar. */
enum { PILED_WITH_NO_PLAN = 32, LEAST_HEADROOM = 6 };
static const double TALLEST_SHARE = 0.22;

enum { COLUMNS_FOR_ONE_SERIES = 29 };

/* An axis of shares leaves room for a finished run to stray this many standard deviations. */
static const double STRAY = 2.5;

/* Bars that each have their own number of trials share no deviation, so they get a fixed margin. */
static const double FIXED_MARGIN = 1.4;

/* With no odds to fit, the axis is this many times as tall as the average bar. */
static const double AVERAGE_BARS_TALL = 2.4;

static const double ROOM_FOR_TOP_TICK = 1.1;

/* The scale leaves room for any row to be selected, unless that would dwarf the averages. */
static const double TALLEST_OVER_AVERAGES = 2;

/* How high an axis of shares must reach for a bar with these odds. */
static double height_for_odds(const bins_type *bins, bin_type bin) {
    const series_type *first = &bins->bars->series[0];
    stage_type stage = bins->chart->stage;
    if (first->trials_at != NULL) {
        return FIXED_MARGIN * bin.chance;
    }
    if (stage.is_odds_only) {
        return bin.chance / bin.sharers;
    }
    double trials = (double)stage.planned_trials;
    if (stage.planned_trials == 0) {
        /* With no plan, the axis is fitted again only at each power of ten. */
        trials = fmax(pow(10, floor(log10((double)first->trials + 1))), HISTOGRAM_MOST_PILED);
    }
    return (bin.chance + STRAY * sqrt(bin.chance * (1 - bin.chance) / trials)) / bin.sharers;
}

static double actual_height(const axis_type *up, bin_type bin) {
    double count = (double)bin.count / bin.sharers;
    return up->kind == AXIS_COUNTS ? count : count / fmax((double)bin.trials, 1);
}

static double odds_height(const axis_type *up, bin_type bin) {
    double chance = bin.chance / bin.sharers;
    return up->kind == AXIS_COUNTS ? chance * fmax((double)bin.trials, up->whole) : chance;
}

/* While the dice roll, the odds alone set a scale of shares, and a bar may overshoot it. */
static double height_needed(const axis_type *up, const bins_type *bins, bin_type bin) {
    const chart_type *chart = bins->chart;
    bool is_counted = up->kind == AXIS_COUNTS;
    double height = 0;
    if (chart->shows_odds) {
        height = is_counted ? odds_height(up, bin) : fmin(height_for_odds(bins, bin), 1);
    }
    if (is_counted || chart->stage.is_final || !chart->shows_odds) {
        height = fmax(height, actual_height(up, bin));
    }
    return height;
}

/* A bin as tall as any that the selection could give. */
static bin_type tallest_row(const series_type *series) {
    bin_type tallest = {.trials = series->trials, .sharers = 1};
    for (size_t row = 0; row < series->length; row++) {
        tallest.count = LARGER(tallest.count, counter_value(&series->counters[row]));
        tallest.chance = LARGER(tallest.chance, series->chances[row]);
    }
    return tallest;
}

static void fit_scale(axis_type *up, const bins_type *bins) {
    bool may_select = bins->edges.sharing == SHARING_AVERAGE && bins->bars->is_pickable;
    for (size_t series = 0; series < bins->bars->series_count; series++) {
        double high = 0;
        for (int bin = 0; bin < bins->edges.count; bin++) {
            high = fmax(high, height_needed(up, bins, bins->series[series][bin]));
        }
        if (may_select) {
            double any = height_needed(up, bins, tallest_row(&bins->bars->series[series]));
            high = fmax(high, fmin(any, TALLEST_OVER_AVERAGES * high));
        }
        up->high = fmax(up->high, high);
    }
    if (up->high == 0 && up->kind == AXIS_SHARES) {
        up->high = fmin(AVERAGE_BARS_TALL / (double)bins->edges.places.count, 1);
    }
}

/* The more results there are, the lower they pile up. Their averages may all be well under one, and
 * then the ticks cannot be whole numbers. */
static void fit_counts(axis_type *up, const bins_type *bins) {
    extent_type charted = bins->edges.charted;
    double results = (double)(charted.end - charted.first) * (double)LARGER(bins->bars->group, 1);
    double likely = AVERAGE_BARS_TALL * HISTOGRAM_MOST_PILED / results;
    if (bins->edges.sharing != SHARING_AVERAGE) {
        up->headroom = fmin(up->headroom, fmax(ceil(likely), LEAST_HEADROOM));
        return;
    }
    up->headroom = 0;
    up->high = fmax(up->high, likely);
    if (up->high < 1 && up->whole == 0) {
        up->kind = AXIS_VALUES;
    }
}

static void add_twins(figure_type *figure, const bins_type *bins, size_t series, int index) {
    const chart_type *chart = bins->chart;
    bin_type bin = bins->series[series][index];
    mark_type actual = bins_mark(bins, MARK_BAR, series, index);
    mark_type odds = actual;
    actual.to = actual_height(&figure->up, bin);
    actual.is_pile = figure->up.kind == AXIS_COUNTS && bin.trials <= HISTOGRAM_MOST_PILED;
    odds.to = odds_height(&figure->up, bin);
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
    }
}

static bool is_piling_up(const chart_type *chart, const histogram_type *histogram) {
    const bars_type *bars = &histogram->bars;
    return histogram->heights == HEIGHTS_PILED && bars->accumulate == ACCUMULATE_NONE &&
           bars->series[0].trials_at == NULL && bars->series[0].trials <= HISTOGRAM_MOST_PILED &&
           !chart->stage.is_odds_only && !chart->stage.is_final;
}

/* The upright axis, before it is fitted to the bars. A pile is measured in counts, so that its
 * blocks keep their size, but is labelled in shares as its table is. */
static axis_type scale_of(const chart_type *chart, const histogram_type *histogram) {
    const bars_type *bars = &histogram->bars;
    axis_type up = {AXIS_SHARES, .label_width = bars_label_width(bars, chart->units)};
    if (histogram->heights == HEIGHTS_COUNTS || is_piling_up(chart, histogram)) {
        uint64_t planned = chart->stage.planned_trials;
        uint64_t piled = planned > 0 ? SMALLER(planned, HISTOGRAM_MOST_PILED) : PILED_WITH_NO_PLAN;
        up.kind = AXIS_COUNTS;
        up.high = histogram->planned_count;
        up.headroom = ceil((double)piled * TALLEST_SHARE);
    }
    if (is_piling_up(chart, histogram)) {
        up.whole = fmax((double)bars->series[0].trials, 1);
    }
    if (bars->accumulate != ACCUMULATE_NONE && up.kind == AXIS_SHARES) {
        up.high = 1; /* a running sum ends at 100% */
    }
    return up;
}

static void add_legend(figure_type *figure, const chart_type *chart,
                       const histogram_type *histogram) {
    mark_type narrow = {MARK_BAR, STYLE_ODDS, .fill = FILL_HATCHED};
    if (histogram->bars.series_count == 1) {
        figure_add_key(figure, (mark_type){MARK_BAR, .style = STYLE_SET_A}, "actual", "actual");
    }
    if (chart->shows_odds && histogram->odds_name != NULL) {
        figure_add_key(figure, narrow, histogram->odds_name, NULL);
    } else if (chart->shows_odds) {
        figure_add_key(figure, narrow, histogram->heights == HEIGHTS_COUNTS ? "expected" : "odds",
                       "odds");
    }
}

/* There must be room for the right answer, but so coarse a scale does not give it away. */
static void leave_blank(figure_type *figure, const bins_type *bins) {
    double needed = AVERAGE_BARS_TALL / (double)bins->edges.places.count;
    for (size_t series = 0; series < bins->bars->series_count; series++) {
        for (int bin = 0; bin < bins->edges.count; bin++) {
            needed = fmax(needed, odds_height(&figure->up, bins->series[series][bin]));
        }
    }
    double top = needed > 0.2 && needed <= 0.25 ? 0.25 : fmin(axis_round_step(needed), 1);
    figure->up = (axis_type){AXIS_SHARES,
                             "chance",
                             .high = top * ROOM_FOR_TOP_TICK,
                             .step = axis_round_step(top / 10),
                             .label_width = figure->up.label_width,
                             .name_width = figure->up.name_width};
    figure->has_guides = true;
}

/* A bar that is to be drawn by hand needs as much room as twins do. */
static bins_use_kind use_of(const chart_type *chart) {
    bool has_both = chart->shows_odds && !chart->stage.is_odds_only;
    return has_both || chart_is_blank(chart) ? BINS_FOR_TWINS : BINS_FOR_LONE_BARS;
}

static void add_scale_and_legend(figure_type *figure, const chart_type *chart) {
    const histogram_type *histogram = chart->data;
    bool is_counted = histogram->heights == HEIGHTS_COUNTS;
    figure->up = scale_of(chart, histogram);
    figure->up.title = figure_text(figure, "%s %s", is_counted ? "number of" : "share of the",
                                   histogram->trials_name);
    figure->is_still = chart->stage.is_final && !is_counted;
    if (is_counted && histogram->counts_title != NULL) {
        figure->title = histogram->counts_title;
    }
    if (!chart->stage.is_odds_only) {
        add_legend(figure, chart, histogram);
    }
}

static void histogram_marks(figure_type *figure, const chart_type *chart, room_type room) {
    const histogram_type *histogram = chart->data;
    const bars_type *bars = &histogram->bars;
    add_scale_and_legend(figure, chart);
    bins_type bins = bins_make(figure, chart, bars, room, use_of(chart));
    if (bins_have_colours(&bins) && !chart->stage.is_odds_only) {
        figure->keys[0].style = bins_sample_style(&bins);
        figure->keys[0].text = "wide: actual";
        if (!chart->shows_odds) {
            figure->key_count = 0; /* there are no narrow twins to tell the bars from */
        }
    }
    bin_labels_add(figure, &bins, room);
    if (histogram->needs_axis_title) {
        figure->across.is_title_needed = true;
    }
    bins_add_lanes(figure, &bins, add_twins);
    if (chart_is_blank(chart)) {
        leave_blank(figure, &bins);
    } else {
        fit_scale(&figure->up, &bins);
    }
    if (figure->up.kind == AXIS_COUNTS) {
        fit_counts(&figure->up, &bins);
    }
    lanes_require_lines(figure, room, 1);
}

static int columns_for_names(const bars_type *bars) {
    const char *names[CHARTS_MOST_SETS] = {NULL};
    for (size_t i = 0; i < bars->series_count; i++) {
        names[i] = bars->series[i].name;
    }
    return lanes_columns_for_names(names, bars->series_count);
}

/* Rows that follow the trials grow in number, and the screen must not be shared out by those. */
static int columns_wanted(const chart_type *chart) {
    const histogram_type *histogram = chart->data;
    if (histogram->bars.ends != ENDS_WHOLE && !chart->shows_odds) {
        return 0;
    }
    axis_type up = scale_of(chart, histogram);
    up.name_width = columns_for_names(&histogram->bars);
    return bin_labels_columns_wanted(&histogram->bars, &up, use_of(chart));
}

static int columns_needed(const chart_type *chart) {
    const histogram_type *histogram = chart->data;
    int usual = histogram->bars.series_count == 1 ? COLUMNS_FOR_ONE_SERIES : CHARTS_USUAL_COLUMNS;
    return LARGER(usual, histogram->fewest_columns) + columns_for_names(&histogram->bars);
}

outline_type histogram_outline(const chart_type *chart) {
    const histogram_type *histogram = chart->data;
    return (outline_type){OUTLINE_BARS, .across = histogram->bars.series[0].length,
                          .lanes = histogram->bars.series_count};
}

chart_type histogram_chart(const histogram_type *histogram) {
    static const chart_drawer_type drawer = {.marks = histogram_marks,
                                             .columns_needed = columns_needed,
                                             .columns_wanted = columns_wanted,
                                             .outline = histogram_outline};
    return (chart_type){.drawer = &drawer, .data = histogram};
}
