#include "boxcars/charts/gaps.h"

#include "boxcars/charts/bin_labels.h"
#include "boxcars/core/statistics/statistics.h"
#include "boxcars/support/memory.h"

#include <math.h>

enum { HEADROOM = 3 };

/* From so many trials on, a gap may be "+1.5k". */
enum { MANY_TRIALS = 1000000, WIDTH_OF_LARGE_GAP = 5, WIDTH_OF_GAP = 4 };

static axis_type scale_of(const chart_type *chart) {
    const bars_type *bars = chart->data;
    bool is_long = LARGER(chart->stage.planned_trials, bars->series[0].trials) > MANY_TRIALS;
    return (axis_type){AXIS_COUNTS, "more or fewer than expected", .high = HEADROOM,
                       .is_signed = true,
                       .label_width = is_long ? WIDTH_OF_LARGE_GAP : WIDTH_OF_GAP};
}

static void gaps_marks(figure_type *figure, const chart_type *chart, room_type room) {
    mark_type range = {MARK_BAR, STYLE_RULE, FILL_HATCHED, .is_narrow = true};
    figure->up = scale_of(chart);
    figure_add_key(figure, (mark_type){MARK_BAR, .style = STYLE_SET_A}, "gap", NULL);
    figure_add_key(figure, range, "95% of runs", NULL);
    bins_type bins = bins_make(figure, chart, chart->data, room, BINS_FOR_TWINS);
    figure->keys[0].style = bins_sample_style(&bins);
    bin_labels_add(figure, &bins, room);
    for (int index = bins.first_shown; index < bins.edges.count && bins_is_shown(&bins, index);
         index++) {
        bin_type bin = bins.series[0][index];
        band_type band = statistics_band(bin.trials, bin.chance);
        double expected = (double)bin.trials * bin.chance;
        mark_type gap = bins_mark(&bins, MARK_BAR, 0, index);
        gap.to = ((double)bin.count - expected) / bin.sharers;
        if (fabs(gap.to) <= 1e-12 * expected) {
            gap.to = 0; /* in floating point, 36 times 1/6 is not quite 6 */
        }
        range.x = gap.x;
        range.from = fmin(band.low - expected, 0) / bin.sharers;
        range.to = fmax(band.high - expected, 0) / bin.sharers;
        figure_add(figure, gap);
        figure_add(figure, range);
        figure->up.high = fmax(figure->up.high, fmax(fabs(gap.to), fmax(range.to, -range.from)));
    }
}

static int columns_wanted(const chart_type *chart) {
    axis_type up = scale_of(chart);
    return bin_labels_columns_wanted(chart->data, &up, BINS_FOR_TWINS);
}

chart_type gaps_chart(const bars_type *bars) {
    static const chart_drawer_type drawer = {.marks = gaps_marks, .columns_wanted = columns_wanted};
    return (chart_type){.drawer = &drawer, .data = bars};
}
