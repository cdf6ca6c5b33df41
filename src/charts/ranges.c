#include "boxcars/charts/ranges.h"

#include "boxcars/charts/bin_labels.h"
#include "boxcars/core/statistics/share_range.h"

#include <math.h>

enum { FEWEST_COLUMNS = 29 };

static const mark_type RANGE = {MARK_BAR, STYLE_PLAIN, FILL_HATCHED, .is_narrow = true};

static axis_type scale_of(const chart_type *chart) {
    const histogram_type *histogram = chart->data;
    return (axis_type){AXIS_SHARES,
                       .label_width = bars_label_width(&histogram->bars, chart->units)};
}

static void add_share(figure_type *figure, const bins_type *bins, size_t series, int index) {
    bin_type bin = bins->series[series][index];
    mark_type share = bins_mark(bins, MARK_BAR, series, index);
    share.to = (double)bin.count / bin.sharers / fmax((double)bin.trials, 1);
    figure_add(figure, share);
    if (bin.rows > 0 && bin.trials > 0) {
        band_type band = share_range(bin.count, bin.trials);
        mark_type range = RANGE;
        range.lane = share.lane;
        range.x = share.x;
        range.from = band.low / bin.sharers;
        range.to = band.high / bin.sharers;
        figure_add(figure, range);
        figure->up.high = fmax(figure->up.high, range.to);
    }
}

static void ranges_marks(figure_type *figure, const chart_type *chart, room_type room) {
    const histogram_type *histogram = chart->data;
    const bars_type *bars = &histogram->bars;
    figure->up = scale_of(chart);
    figure->up.title = figure_text(figure, "share of the %s", histogram->trials_name);
    figure->is_still = true;
    figure_add_key(figure, RANGE, "95% range", "range");
    bins_type bins = bins_make(figure, chart, bars, room, BINS_FOR_TWINS);
    bin_labels_add(figure, &bins, room);
    bins_add_lanes(figure, &bins, add_share);
}

static int columns_needed(const chart_type *chart) {
    const histogram_type *histogram = chart->data;
    return histogram->bars.series_count == 1 ? FEWEST_COLUMNS : CHARTS_USUAL_COLUMNS;
}

static int columns_wanted(const chart_type *chart) {
    const histogram_type *histogram = chart->data;
    axis_type up = scale_of(chart);
    return bin_labels_columns_wanted(&histogram->bars, &up, BINS_FOR_TWINS);
}

chart_type ranges_chart(const histogram_type *histogram) {
    static const chart_drawer_type drawer = {.marks = ranges_marks,
                                             .columns_needed = columns_needed,
                                             .columns_wanted = columns_wanted,
                                             .outline = histogram_outline};
    return (chart_type){.drawer = &drawer, .data = histogram};
}
