#include "boxcars/charts/bins.h"

#include "boxcars/core/odds/totals.h"
#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <inttypes.h>

static const double NEGLIGIBLE_TAIL = 1e-5;
static const double THIN_TAIL = 0.06;
static const int64_t MOST_ROUNDED = 1000000000000000;

/* Thin bars are better than fewer bins than this. */
enum { FEW_BINS = 13 };

typedef struct {
    int64_t lowest;
    int64_t highest;
} span_type;

/* The first row, from one end, that has come up or is past the negligible tail. */
static size_t tail_end(const series_type *series, double negligible, bool from_top) {
    double tail = 0;
    size_t row = 0;
    for (size_t i = 0; i < series->length; i++) {
        row = from_top ? series->length - 1 - i : i;
        tail += series->chances[row];
        if (tail >= negligible || counter_value(&series->counters[row]) > 0) {
            break;
        }
    }
    return row;
}

static span_type span_of(const chart_type *chart, double negligible) {
    span_type span = {INT64_MAX, INT64_MIN};
    for (size_t s = 0; s < chart->series_count; s++) {
        const series_type *series = &chart->series[s];
        span.lowest = SMALLER(span.lowest, series->positions[tail_end(series, negligible, false)]);
        span.highest = LARGER(span.highest, series->positions[tail_end(series, negligible, true)]);
    }
    return span;
}

/* 1000d6 can total 1,000 to 6,000, but drawn that wide its bell is a single spike. Hidden odds must
 * not show through where the axis ends, so then only a finished run's own totals can trim it. */
static span_type likely_span(const chart_type *chart) {
    bool has_result = chart->is_final && chart->series[0].trials > 0;
    return span_of(chart, chart->shows_odds ? NEGLIGIBLE_TAIL : 2.0 * has_result);
}

/* A last bin with fewer values than the rest looks like a dip, so an even split is worth a little
 * coarseness. Returns the values in each bin, or 0 if there is no such split. */
static uint64_t split_evenly(uint64_t steps, uint64_t least) {
    for (uint64_t each = least; each - least <= SMALLER(least / 2, 10); each++) {
        if (steps % each == each - 1) {
            return each;
        }
    }
    return 0;
}

/* Failing that, bins are a round number wide. The low end moves down to a round number too, unless
 * there is nothing below it: the first bin would then look like a dip. */
static uint64_t split_roundly(span_type *span, int most, bool may_move) {
    static const int64_t tenths[] = {10, 15, 20, 25, 30, 40, 50};
    for (int64_t decade = 1;; decade *= 10) {
        for (size_t i = 0; i < LENGTH_OF(tenths); i++) {
            int64_t each = tenths[i] * decade / 10;
            int64_t first = span->lowest - (may_move ? (span->lowest % each + each) % each : 0);
            if ((span->highest - first) / each < most) {
                span->lowest = first;
                return (uint64_t)each;
            }
        }
    }
}

/* Exploding dice have a long, thin tail. One bin for all of it spares the rest from being grouped.
 */
static bool has_thin_tail(const chart_type *chart, int count) {
    const series_type *series = chart->series;
    double before = 0;
    for (size_t row = 0;
         row < series->length &&
         totals_distance(series->positions[0], series->positions[row]) < (uint64_t)count - 1;
         row++) {
        before += series->chances[row];
    }
    return chart->shows_odds && chart->series_count == 1 && !chart->is_excerpt &&
           !chart->is_open_ended && chart->accumulate == ACCUMULATE_NONE && before > 1 - THIN_TAIL;
}

static void lay_out(bins_type *bins, int most, int most_grouped) {
    const chart_type *chart = bins->chart;
    span_type span = span_of(chart, 0);
    int64_t lowest = span.lowest;
    uint64_t stride = 0;
    for (size_t s = 0; s < chart->series_count; s++) {
        const series_type *series = &chart->series[s];
        stride = totals_common_stride(stride, totals_stride(series->positions, series->length));
        stride = totals_common_stride(stride, totals_distance(span.lowest, series->positions[0]));
    }
    stride = LARGER(stride, 1);
    uint64_t steps = totals_distance(span.lowest, span.highest) / stride;
    if (steps >= (uint64_t)most && stride == 1 && has_thin_tail(chart, most_grouped)) {
        *bins = (bins_type){chart, most_grouped, span.lowest, 1, .is_open_ended = true};
        return;
    }
    if (steps >= (uint64_t)most) {
        span_type likely = likely_span(chart);
        uint64_t likely_steps = totals_distance(likely.lowest, likely.highest) / stride;
        bins->is_trimmed = likely_steps < steps - steps / 4 && !chart->is_open_ended;
        span = bins->is_trimmed ? likely : span;
        steps = bins->is_trimmed ? likely_steps : steps;
    }
    uint64_t each = 1;
    if (steps >= (uint64_t)most) {
        int groups = LARGER(SMALLER(most, FEW_BINS), most_grouped);
        uint64_t least = steps / (uint64_t)groups + 1;
        bool can_round = stride == 1 && span.lowest > -MOST_ROUNDED &&
                         span.highest < MOST_ROUNDED && !chart->is_open_ended;
        each = bins->is_trimmed || chart->is_excerpt ? 0 : split_evenly(steps, least);
        if (each == 0) {
            each = can_round
                       ? split_roundly(&span, groups, chart->is_excerpt || span.lowest > lowest)
                       : least;
            steps = totals_distance(span.lowest, span.highest) / stride;
        }
    }
    bins->first = span.lowest;
    bins->count = (int)(steps / each + 1);
    if (__builtin_mul_overflow(each, stride, &bins->width)) {
        bins->width = UINT64_MAX;
    }
    bins->is_grouped = each > 1 || chart->group > 1;
}

static int64_t start_of(const bins_type *bins, int bin) {
    return totals_step(bins->first, (uint64_t)bin * bins->width);
}

/* -1 if the position is off the chart. */
static int bin_of(const bins_type *bins, int64_t position) {
    uint64_t index = totals_distance(bins->first, position) / bins->width;
    index = bins->is_open_ended ? SMALLER(index, (uint64_t)bins->count - 1) : index;
    return position >= bins->first && index < (uint64_t)bins->count ? (int)index : -1;
}

static void accumulate(bin_type *series, int count, accumulate_kind kind) {
    for (int i = 1; i < count && kind != ACCUMULATE_NONE; i++) {
        bin_type *bin = &series[kind == ACCUMULATE_AT_MOST ? i : count - 1 - i];
        const bin_type *before = kind == ACCUMULATE_AT_MOST ? bin - 1 : bin + 1;
        bin->count += before->count;
        bin->chance = SMALLER(bin->chance + before->chance, 1);
    }
}

static void fill(const bins_type *bins, const series_type *series, bin_type *filled) {
    for (int bin = 0; bin < bins->count && series->trials_at == NULL; bin++) {
        filled[bin].trials = series->trials;
    }
    for (size_t row = 0; row < series->length; row++) {
        int bin = bin_of(bins, series->positions[row]);
        if (bin < 0) {
            continue;
        }
        filled[bin].count += counter_value(&series->counters[row]);
        if (series->trials_at == NULL) {
            filled[bin].chance = SMALLER(filled[bin].chance + series->chances[row], 1);
        } else {
            filled[bin].chance = series->chances[row];
            filled[bin].trials += series->trials_at[row];
        }
    }
    accumulate(filled, bins->count, bins->chart->accumulate);
}

static const char *label_of(figure_type *figure, const bins_type *bins, int bin) {
    int64_t value = start_of(bins, bin);
    bool is_open = bins->is_open_ended && bin + 1 == bins->count;
    if (is_open && bins->chart->accumulate == ACCUMULATE_AT_MOST) {
        return "any";
    }
    /* "At most" takes in the whole bin, so its last value is the one that the height is true of. */
    if (bins->is_grouped && bins->chart->accumulate == ACCUMULATE_AT_MOST &&
        __builtin_add_overflow(value, bins->width - 1, &value)) {
        value = INT64_MAX;
    }
    return figure_text(figure, "%" PRId64 "%s", value, is_open ? "+" : "");
}

/* A marked group is named in full, or it would pass for the one total that is selected. */
static const char *range_of(figure_type *figure, const bins_type *bins, int bin) {
    const series_type *series = bins->chart->series;
    int64_t last = series->positions[series->length - 1];
    if (bin + 1 < bins->count || bins->is_trimmed || bins->chart->is_excerpt ||
        bins->chart->series_count > 1) {
        last =
            totals_step(start_of(bins, bin),
                        SMALLER(bins->width - 1, totals_distance(start_of(bins, bin), INT64_MAX)));
    }
    return figure_text(figure, "%" PRId64 " to %" PRId64, start_of(bins, bin), last);
}

static bool is_selected(const bins_type *bins, int bin) {
    return bins->chart->has_selection && bin_of(bins, bins->chart->selection) == bin;
}

static bool has_landed_in(const bins_type *bins, size_t series, int bin) {
    const series_type *own = &bins->chart->series[series];
    return own->has_landed && bin_of(bins, own->landed) == bin;
}

static void make_axis(figure_type *figure, const bins_type *bins) {
    const chart_type *chart = bins->chart;
    axis_type *across = &figure->across;
    *across = figure_slots(figure, bins->count);
    across->labels_edges = bins->is_grouped && chart->accumulate == ACCUMULATE_NONE;
    for (int bin = 0; bin < bins->count; bin++) {
        int style = is_selected(bins, bin) ? STYLE_CHOSEN : STYLE_PLAIN;
        bool is_lit = chart->series_count == 1 && has_landed_in(bins, 0, bin);
        bool names_range =
            (is_lit || style == STYLE_CHOSEN) && across->labels_edges && !chart->is_open_ended;
        across->slots[bin] = (slot_type){(names_range ? range_of : label_of)(figure, bins, bin),
                                         is_lit ? STYLE_LIT : style};
    }
    phrase_type groups = text_phrase(", in groups of %s", number_grouped(bins->width).text);
    across->title =
        figure_text(figure, "%s%s%s", chart->across, bins->is_grouped ? groups.text : "",
                    bins->is_trimmed ? "; ends left off" : "");
    across->is_title_needed = bins->is_grouped || bins->is_trimmed;

    across->names_last = bins->is_open_ended;
    across->first_number = bins->width == 1 ? bins->first : 0;
}

bins_type bins_make(figure_type *figure, const chart_type *chart, int most, int most_grouped) {
    bins_type bins = {.chart = chart, .is_open_ended = chart->is_open_ended};
    lay_out(&bins, LARGER(most, 3), most_grouped);
    for (size_t s = 0; s < chart->series_count; s++) {
        bins.series[s] = arena_allocate(&figure->memory, (size_t)bins.count, sizeof(bin_type));
        fill(&bins, &chart->series[s], bins.series[s]);
    }
    make_axis(figure, &bins);
    return bins;
}

mark_type bins_mark(const bins_type *bins, mark_kind kind, size_t series, int bin) {
    /* Among several sets, each keeps its colour, and the label alone shows the selection. */
    bool is_chosen = bins->chart->series_count == 1 && is_selected(bins, bin);
    int style = is_chosen ? STYLE_CHOSEN : style_of_set((int)series);
    return (mark_type){kind,
                       has_landed_in(bins, series, bin) ? STYLE_LIT : style,
                       .lane = (int)series,
                       .x = bin,
                       .has_pick = bins->chart->is_pickable,
                       .pick = start_of(bins, bin)};
}
