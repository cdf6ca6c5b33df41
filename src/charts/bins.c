#include "boxcars/charts/bins.h"

#include "boxcars/core/statistics/statistics.h"
#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

/* A bar rises this many standard deviations above its odds about once in 4,000 times. */
static const double HEADROOM = 3.5;
static const double NEGLIGIBLE_TAIL = 1e-5;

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

static void lay_out(bins_type *bins, size_t most) {
    const chart_type *chart = bins->chart;
    span_type span = span_of(chart, 0);
    uint64_t stride = 0;
    for (size_t s = 0; s < chart->series_count; s++) {
        const series_type *series = &chart->series[s];
        stride = totals_common_stride(stride, totals_stride(series->positions, series->length));
        stride = totals_common_stride(stride, totals_distance(span.lowest, series->positions[0]));
    }
    stride = LARGER(stride, 1);
    uint64_t steps = totals_distance(span.lowest, span.highest) / stride;
    if (steps >= most) {
        /* 1000d6 can total 1,000 to 6,000, but drawn that wide its bell is a single spike. */
        span_type likely = span_of(chart, NEGLIGIBLE_TAIL);
        uint64_t likely_steps = totals_distance(likely.lowest, likely.highest) / stride;
        bins->is_trimmed = likely_steps < steps - steps / 4;
        span = bins->is_trimmed ? likely : span;
        steps = bins->is_trimmed ? likely_steps : steps;
    }
    uint64_t steps_per_bin = steps / most + 1;
    bins->first = span.lowest;
    bins->count = (size_t)(steps / steps_per_bin + 1);
    if (__builtin_mul_overflow(steps_per_bin, stride, &bins->width)) {
        bins->width = UINT64_MAX;
    }
    bins->is_grouped = steps_per_bin > 1 || chart->group > 1;
}

static void accumulate(bin_type *series, size_t count, accumulate_kind kind) {
    for (size_t i = 1; i < count && kind != ACCUMULATE_NONE; i++) {
        bin_type *bin = &series[kind == ACCUMULATE_AT_MOST ? i : count - 1 - i];
        const bin_type *before = kind == ACCUMULATE_AT_MOST ? bin - 1 : bin + 1;
        bin->actual += before->actual;
        bin->odds += before->odds;
        bin->is_possible = true;
    }
}

/* Turns a bin's count and chance into heights, and returns how tall an axis it wants. */
static double finish_bin(const chart_type *chart, bin_type *bin, uint64_t trials) {
    double chance = fmin(bin->odds, 1);
    double tries = (double)trials;
    if (chart->kind == CHART_GAPS) {
        band_type band = statistics_band(trials, chance);
        double expected = tries * chance;
        *bin = (bin_type){bin->actual - expected, 0, band.low - expected, band.high - expected,
                          bin->is_possible};
        return fmax(fabs(bin->actual), HEADROOM * sqrt(expected * (1 - chance)));
    }
    /* Hidden odds must not show through the height of the axis. */
    double likely = chart->odds_name != NULL ? chance : bin->actual / fmax(tries, 1);
    if (chart->is_in_counts) {
        double planned =
            chart->odds_name != NULL ? fmax((double)chart->planned_trials, tries) : tries;
        bin->odds = chance * tries;
        return fmax(bin->actual, likely * planned + 2 * sqrt(likely * (1 - likely) * planned));
    }
    bin->actual = trials > 0 ? bin->actual / tries : 0;
    bin->odds = chance;
    double room = trials > 0 ? HEADROOM * sqrt(likely * (1 - likely) / tries) : 0;
    return fmin(fmax(bin->actual, likely + room), 1);
}

static void fill(bins_type *bins, const series_type *series, bin_type *filled) {
    uint64_t *trials = memory_allocate(bins->count, sizeof *trials);
    for (size_t row = 0; row < series->length; row++) {
        size_t bin = 0;
        if (!bins_find(bins, series->positions[row], &bin)) {
            continue;
        }
        filled[bin].actual += (double)counter_value(&series->counters[row]);
        filled[bin].is_possible = true;
        if (series->trials_at == NULL) {
            filled[bin].odds += series->chances[row];
        } else {
            filled[bin].odds = series->chances[row];
            trials[bin] += series->trials_at[row];
        }
    }
    accumulate(filled, bins->count, bins->chart->accumulate);
    for (size_t bin = 0; bin < bins->count; bin++) {
        uint64_t tries = series->trials_at == NULL ? series->trials : trials[bin];
        bins->top = fmax(bins->top, finish_bin(bins->chart, &filled[bin], tries));
    }
    free(trials);
}

bins_type bins_make(const chart_type *chart, size_t most) {
    bins_type bins = {.chart = chart};
    lay_out(&bins, LARGER(most, 2));
    for (size_t s = 0; s < chart->series_count; s++) {
        bins.series[s] = memory_allocate(bins.count, sizeof(bin_type));
        fill(&bins, &chart->series[s], bins.series[s]);
    }
    bins.top = bins.top == 0 || chart->is_in_counts ? fmax(bins.top, 1) : bins.top;
    return bins;
}

void bins_free(bins_type *bins) {
    for (size_t s = 0; s < CHART_MOST_SERIES; s++) {
        free(bins->series[s]);
    }
}

int64_t bins_start(const bins_type *bins, size_t bin) {
    return totals_step(bins->first, bin * bins->width);
}

bool bins_find(const bins_type *bins, int64_t position, size_t *bin) {
    uint64_t index = totals_distance(bins->first, position) / bins->width;
    *bin = (size_t)index;
    return position >= bins->first && index < bins->count;
}

phrase_type bins_label(const bins_type *bins, size_t bin) {
    int64_t value = bins_start(bins, bin);
    bool is_open = bins->chart->is_open_ended && bin + 1 == bins->count;
    if (is_open && bins->chart->accumulate == ACCUMULATE_AT_MOST) {
        return text_phrase("any");
    }
    /* "At most" takes in the whole bin, so its last value is the one that the height is true of. */
    if (bins->is_grouped && bins->chart->accumulate == ACCUMULATE_AT_MOST &&
        __builtin_add_overflow(value, bins->width - 1, &value)) {
        value = INT64_MAX;
    }
    return text_phrase("%" PRId64 "%s", value, is_open ? "+" : "");
}

phrase_type bins_axis_title(const bins_type *bins) {
    phrase_type groups = text_phrase(", in groups of %s", number_grouped(bins->width).text);
    return text_phrase("%s%s%s", bins->chart->across, bins->is_grouped ? groups.text : "",
                       bins->is_trimmed ? "; far ends left off" : "");
}

bool bins_is_labelled(const bins_type *bins, size_t bin, size_t least) {
    if (bins->width > 1) {
        return bin % least == 0;
    }
    return bins_start(bins, bin) % (int64_t)axis_round_step((double)least) == 0;
}
