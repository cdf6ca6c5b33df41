#include "boxcars/charts/bin_edges.h"

#include "boxcars/core/odds/totals.h"
#include "boxcars/support/memory.h"

#include <math.h>

static const double NEGLIGIBLE_TAIL = 1e-5;
static const double THIN_TAIL = 0.06;
static const int64_t MOST_ROUNDED = 1000000000000000;

/* Thin bars are better than fewer bins than this. */
enum { FEW_BINS = 13 };

typedef struct {
    int64_t lowest;
    int64_t highest;
} bin_span_type;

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

static bin_span_type span_of(const bars_type *bars, double negligible) {
    bin_span_type span = {INT64_MAX, INT64_MIN};
    for (size_t s = 0; s < bars->series_count; s++) {
        const series_type *series = &bars->series[s];
        span.lowest = SMALLER(span.lowest, series->positions[tail_end(series, negligible, false)]);
        span.highest = LARGER(span.highest, series->positions[tail_end(series, negligible, true)]);
    }
    return span;
}

/* 1000d6 can total 1,000 to 6,000, but drawn that wide its bell is a single spike. Hidden odds must
 * not show through where the axis ends, so then only a finished run's own totals can trim it. */
static bin_span_type likely_span(const bins_type *bins) {
    if (bins->chart->shows_odds) {
        return span_of(bins->bars, NEGLIGIBLE_TAIL);
    }
    bool is_finished = bins->chart->stage.is_final && bins->bars->series[0].trials > 0;
    return span_of(bins->bars, is_finished ? INFINITY : 0);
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

/* Makes the bins a round number wide, and returns that. The low end moves down to a round number
 * too, unless there is nothing below it: the first bin would then look like a dip. */
static uint64_t split_roundly(bin_span_type *span, int most, bool may_move) {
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

/* Exploding dice have a long, thin tail. One bin for it spares the rest from being grouped. */
static bool has_thin_tail(const bars_type *bars, int count) {
    const series_type *series = bars->series;
    double before = 0;
    for (size_t row = 0;
         row < series->length &&
         totals_distance(series->positions[0], series->positions[row]) < (uint64_t)count - 1;
         row++) {
        before += series->chances[row];
    }
    return bars->series_count == 1 && bars->ends == ENDS_WHOLE &&
           bars->accumulate == ACCUMULATE_NONE && before > 1 - THIN_TAIL;
}

/* The largest step that reaches every position of every series. */
static uint64_t stride_of(const bars_type *bars, int64_t lowest) {
    uint64_t stride = 0;
    for (const series_type *series = bars->series; series < bars->series + bars->series_count;
         series++) {
        stride = totals_common_stride(stride, totals_stride(series->positions, series->length));
        stride = totals_common_stride(stride, totals_distance(lowest, series->positions[0]));
    }
    return LARGER(stride, 1);
}

static uint64_t steps_in(bin_span_type span, uint64_t stride) {
    return totals_distance(span.lowest, span.highest) / stride;
}

/* A bin that held now two of a set's values and now three would put false dips in it. */
static bool suits_every_series(const bars_type *bars, uint64_t width) {
    for (const series_type *series = bars->series; series < bars->series + bars->series_count;
         series++) {
        uint64_t stride = totals_stride(series->positions, series->length);
        if (stride > 0 && width > stride && width % stride != 0) {
            return false;
        }
    }
    return true;
}

/* Finds a width that suits averages of different numbers of dice. 0 if none near `least` does. */
static uint64_t split_without_dips(const bars_type *bars, uint64_t stride, uint64_t least) {
    for (uint64_t each = least; each <= SMALLER(2 * least, least + 100); each++) {
        if (suits_every_series(bars, each * stride)) {
            return each;
        }
    }
    return 0;
}

/* Returns the steps in each of at most `most` bins, and may move the span's low end down. */
static uint64_t choose_group(const bins_type *bins, bin_span_type *span, uint64_t stride,
                             int most) {
    const bars_type *bars = bins->bars;
    uint64_t least = steps_in(*span, stride) / (uint64_t)most + 1;
    uint64_t even = bins->is_trimmed || bars->ends == ENDS_CUT
                        ? 0
                        : split_evenly(steps_in(*span, stride), least);
    if (even > 0) {
        return even;
    }
    bool can_round = stride == 1 && span->lowest > -MOST_ROUNDED && span->highest < MOST_ROUNDED &&
                     bars->ends != ENDS_OPEN;
    bool has_more_below = bars->ends == ENDS_CUT || span->lowest > span_of(bars, 0).lowest;
    return can_round ? split_roundly(span, most, has_more_below) : least;
}

/* Words have no tails to leave off, and no round numbers. */
static bins_type bins_for_words(bins_type bins, bin_span_type span, int most) {
    uint64_t distance = totals_distance(span.lowest, span.highest);
    bins.first = span.lowest;
    bins.width = distance / (uint64_t)most + 1;
    bins.count = (int)(distance / bins.width + 1);
    bins.is_grouped = bins.width > 1;
    return bins;
}

bins_type bin_edges_choose(const chart_type *chart, const bars_type *bars, int most,
                           int most_grouped) {
    bins_type bins = {chart, bars, .is_open_ended = bars->ends == ENDS_OPEN};
    bin_span_type span = span_of(bars, 0);
    uint64_t stride = stride_of(bars, span.lowest);
    uint64_t steps = steps_in(span, stride);
    if (bars_result_kind(bars) == RESULT_WORD) {
        return bins_for_words(bins, span, most);
    }
    bool is_crowded = steps >= (uint64_t)most;
    if (is_crowded && stride == 1 && chart->shows_odds && has_thin_tail(bars, most_grouped)) {
        return (bins_type){chart,
                           bars,
                           .count = most_grouped,
                           .first = span.lowest,
                           .width = 1,
                           .is_open_ended = true};
    }
    if (is_crowded && bars->ends != ENDS_OPEN) {
        bin_span_type likely = likely_span(&bins);
        bins.is_trimmed = steps_in(likely, stride) < steps - steps / 4;
        span = bins.is_trimmed ? likely : span;
    }
    /* The steps in each bin. It stays 0 until a width has been found. */
    uint64_t group = 0;
    if (steps_in(span, stride) < (uint64_t)most) {
        group = 1;
    } else if (bars->series_count > 1 && bars_result_kind(bars) == RESULT_AVERAGE) {
        group = split_without_dips(bars, stride, steps_in(span, stride) / (uint64_t)most + 1);
    }
    if (group == 0) {
        group = choose_group(&bins, &span, stride, LARGER(SMALLER(most, FEW_BINS), most_grouped));
    }
    bins.first = span.lowest;
    bins.count = (int)(steps_in(span, stride) / group + 1);
    if (__builtin_mul_overflow(group, stride, &bins.width)) {
        bins.width = UINT64_MAX;
    }
    bins.is_grouped = group > 1 || bars->group > 1;
    return bins;
}
