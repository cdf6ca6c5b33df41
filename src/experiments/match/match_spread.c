/* How the counts of the repeats are spread, beside the binomial odds. */
#include "boxcars/core/statistics/statistics.h"
#include "boxcars/experiments/match/match.h"

#include <math.h>

/* In standard deviations: the least that the chart shows, and what the odds are worked out over. */
static const double SHOWN_REACH = 3.5;
static const double WHOLE_REACH = 7;

enum { MOST_GROUPS = 4000 };

spread_type match_spread(const run_type *run, same_kind kind) {
    const match_type *match = run->state;
    spread_type spread = {match->same[kind], (size_t)run->trials.done, match->parameters.rolls,
                          chance_ratio(match->ways[kind], match->all),
                          .lowest = run->trials.done > 0 ? UINT64_MAX : 0};
    uint64_t sum = 0;
    for (size_t i = 0; i < spread.repeats; i++) {
        uint64_t count = counter_value(&spread.counts[i]);
        spread.lowest = SMALLER(spread.lowest, count);
        spread.highest = LARGER(spread.highest, count);
        sum += count;
    }
    spread.expected = spread.chance * (double)spread.trials;
    spread.average = spread.repeats > 0 ? (double)sum / (double)spread.repeats : 0;
    return spread;
}

static uint64_t count_at(const spread_type *spread, double deviations, double beyond) {
    double mean = spread->expected;
    double count = mean + deviations * sqrt(mean * (1 - spread->chance)) + beyond;
    return (uint64_t)CLAMPED(round(count), 0, (double)spread->trials);
}

/* The more repeats there are, the further the furthest will stray. Only about one run in a hundred
 * goes past this, and so has its chart move. */
static double shown_reach(uint64_t repeats) {
    return fmax(sqrt(2 * log(20 * (double)LARGER(repeats, 1))), SHOWN_REACH);
}

bars_type match_spread_bars(report_type *report, const spread_type *spread) {
    uint64_t low = spread->repeats > 0 ? spread->lowest : UINT64_MAX;
    uint64_t high = spread->highest;
    /* The axis is set by the odds so that it holds still; or if they are hidden, by the counts. */
    spread_type guide = *spread;
    if (report->viewing.hides_odds) {
        guide.expected = spread->average;
        guide.chance = spread->average / (double)spread->trials;
    }
    double reach = shown_reach(report->stage.planned_trials);
    low = SMALLER(low, count_at(&guide, -reach, 0));
    high = LARGER(high, count_at(&guide, reach, 1));
    uint64_t group = (high - low) / MOST_GROUPS + 1;
    size_t length = (size_t)((high - low) / group + 1);
    int64_t *positions = report_allocate(report, length, sizeof *positions);
    double *chances = report_allocate(report, length, sizeof *chances);
    counter_type *counters = report_allocate(report, length, sizeof *counters);
    for (size_t i = 0; i < length; i++) {
        positions[i] = (int64_t)(low + i * group);
    }
    for (size_t i = 0; i < spread->repeats; i++) {
        uint64_t above = counter_value(&spread->counts[i]) - low;
        counter_increment(&counters[group > 1 ? above / group : above]); /* dividing is slow */
    }
    uint64_t first = count_at(spread, -WHOLE_REACH, -10);
    size_t likely = (size_t)(count_at(spread, WHOLE_REACH, 10) - first + 1);
    double *binomial = report_allocate(report, likely, sizeof *binomial);
    statistics_binomial(spread->trials, spread->chance, first, likely, binomial);
    for (uint64_t count = LARGER(first, low);
         count < first + likely && (count - low) / group < length; count++) {
        chances[(count - low) / group] += binomial[count - first];
    }
    series_type series = {.name = "actual",
                          .length = length,
                          .positions = positions,
                          .chances = chances,
                          .counters = counters,
                          .trials = spread->repeats};
    return (bars_type){.series = {series},
                       .series_count = 1,
                       .rows_are = ROWS_OF_TALLIES,
                       .across = "matches",
                       .group = group,
                       .ends = ENDS_CUT};
}
