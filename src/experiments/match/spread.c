#include "boxcars/experiments/match/spread.h"

#include "boxcars/core/statistics/statistics.h"

#include <math.h>

/* In standard deviations: what the chart shows, and what the odds are worked out over. */
static const double SHOWN_REACH = 3.5;
static const double WHOLE_REACH = 7;

enum { MOST_GROUPS = 4000, FULL_STACKS = 50 };

spread_type spread_measure(const atomic_uint *counts, size_t repeats, uint64_t trials,
                           double chance) {
    spread_type spread = {counts, repeats, trials, chance, UINT64_MAX, 0, 0};
    uint64_t sum = 0;
    for (size_t i = 0; i < repeats; i++) {
        uint64_t count = counts[i];
        spread.lowest = SMALLER(spread.lowest, count);
        spread.highest = LARGER(spread.highest, count);
        sum += count;
    }
    spread.average = repeats > 0 ? (double)sum / (double)repeats : 0;
    return spread;
}

static uint64_t count_at(const spread_type *spread, double deviations, double beyond) {
    double mean = (double)spread->trials * spread->chance;
    double count = mean + deviations * sqrt(mean * (1 - spread->chance)) + beyond;
    return (uint64_t)CLAMPED(round(count), 0, (double)spread->trials);
}

chart_type *spread_chart(report_type *report, const spread_type *spread, chart_kind kind,
                         const char *title) {
    /* The axis is set by the odds so that it holds still, unless they are hidden or dots need the
     * room. */
    bool follows_counts =
        report->viewing.hides_odds || (kind == CHART_DOTS && spread->repeats >= FULL_STACKS);
    uint64_t low =
        SMALLER(follows_counts ? UINT64_MAX : count_at(spread, -SHOWN_REACH, 0), spread->lowest);
    uint64_t high = LARGER(follows_counts ? 0 : count_at(spread, SHOWN_REACH, 1), spread->highest);
    low = SMALLER(low, high);
    uint64_t group = (high - low) / MOST_GROUPS + 1;
    size_t length = (size_t)((high - low) / group + 1);
    int64_t *positions = report_allocate(report, length, sizeof *positions);
    double *chances = report_allocate(report, length, sizeof *chances);
    counter_type *counters = report_allocate(report, length, sizeof *counters);
    for (size_t i = 0; i < length; i++) {
        positions[i] = (int64_t)(low + i * group);
    }
    for (size_t i = 0; i < spread->repeats; i++) {
        counter_increment(&counters[(spread->counts[i] - low) / group]);
    }
    uint64_t first = count_at(spread, -WHOLE_REACH, -10);
    size_t likely = (size_t)(count_at(spread, WHOLE_REACH, 10) - first + 1);
    double *binomial = report_allocate(report, likely, sizeof *binomial);
    statistics_binomial(spread->trials, spread->chance, first, likely, binomial);
    for (uint64_t count = LARGER(first, low);
         count < first + likely && (count - low) / group < length; count++) {
        chances[(count - low) / group] += binomial[count - first];
    }
    chart_type *chart = report_chart(report, kind, title);
    chart->series[chart->series_count++] =
        (series_type){"actual", length, positions, chances, counters, spread->repeats, NULL};
    chart->across = "matches in one repeat";
    chart->up = "number of repeats";
    chart->is_in_counts = true;
    chart->group = group;
    if (kind == CHART_DOTS && spread->repeats > 0) {
        chart->markers[0] = (marker_type){"lowest", (double)spread->lowest};
        chart->markers[1] = (marker_type){"average", spread->average};
        chart->markers[2] = (marker_type){"highest", (double)spread->highest};
        chart->marker_count = 3;
    }
    return chart;
}
