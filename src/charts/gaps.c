#include "boxcars/charts/gaps.h"

#include "boxcars/charts/bins.h"
#include "boxcars/core/statistics/statistics.h"

#include <math.h>

enum { HEADROOM = 3 };

static void gaps_marks(figure_type *figure, const chart_type *chart, room_type room) {
    bins_type bins = bins_make(figure, chart, chart->data, geometry_most_slots(room, 2, true),
                               geometry_most_slots(room, 3, true));
    figure->up =
        (axis_type){AXIS_COUNTS, "rolls more or fewer than expected", .high = HEADROOM,
                    .is_signed = true, .has_long_labels = chart->stage.planned_trials > 1000000};
    mark_type range = {MARK_BAR, STYLE_RULE, FILL_HATCHED, .is_narrow = true};
    for (int index = 0; index < bins.count; index++) {
        bin_type bin = bins.series[0][index];
        band_type band = statistics_band(bin.trials, bin.chance);
        double expected = (double)bin.trials * bin.chance;
        mark_type gap = bins_mark(&bins, MARK_BAR, 0, index);
        gap.to = (double)bin.count - expected;
        if (fabs(gap.to) <= 1e-12 * expected) {
            gap.to = 0; /* in floating point, 36 times 1/6 is not quite 6 */
        }
        range.x = index;
        range.from = fmin(band.low - expected, 0);
        range.to = fmax(band.high - expected, 0);
        figure_add(figure, gap);
        figure_add(figure, range);
        figure->up.high = fmax(figure->up.high, fmax(fabs(gap.to), fmax(range.to, -range.from)));
    }
    figure_add_key(figure, (mark_type){MARK_BAR, .style = STYLE_SET_A}, "gap", NULL);
    figure_add_key(figure, range, "95% of runs", NULL);
}

chart_type gaps_chart(const bars_type *bars) {
    static const chart_drawer_type drawer = {.marks = gaps_marks};
    return (chart_type){.drawer = &drawer, .data = bars};
}
