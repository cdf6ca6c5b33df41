#include "boxcars/charts/dots.h"

#include "boxcars/charts/bin_labels.h"
#include "boxcars/drawing/figures/axis.h"
#include "boxcars/support/memory.h"
#include "boxcars/support/number.h"

#include <math.h>

enum { PEAK_TO_AVERAGE = 4 };

static void dots_marks(figure_type *figure, const chart_type *chart, room_type room) {
    figure->up.kind = AXIS_STACKS;
    /* The longest that the legend can be, while the room under it is measured. */
    figure_add_key(figure, (mark_type){MARK_DOT, .style = STYLE_SET_A}, "up to 100,000 repeats",
                   NULL);
    bins_type bins = bins_make(figure, chart, chart->data, room, BINS_FOR_DOTS);
    bin_labels_add(figure, &bins, room);
    figure->across.is_title_needed = true;
    uint64_t tallest = 1;
    for (int bin = 0; bin < bins.edges.count; bin++) {
        tallest = LARGER(tallest, bins.series[0][bin].count);
    }
    /* The stacks are as slim as the finished run is likely to allow, so they seldom need moving. */
    int lines = LARGER(geometry_plot_lines(figure, room), 1);
    double likely = fmax((double)tallest,
                         PEAK_TO_AVERAGE * (double)chart->stage.planned_trials / bins.edges.count);
    figure->up.slot_count =
        (int)fmin(ceil(likely / lines), geometry_dots_abreast(room, bins.edges.count));
    int places = lines * figure->up.slot_count;
    uint64_t each = (uint64_t)axis_round_step(ceil((double)tallest / places));
    figure->keys[0].text = each == 1
                               ? "one repeat"
                               : figure_text(figure, "up to %s repeats", number_grouped(each).text);
    for (int bin = 0; bin < bins.edges.count; bin++) {
        mark_type dot = bins_mark(&bins, MARK_DOT, 0, bin);
        for (; (uint64_t)dot.y * each < bins.series[0][bin].count; dot.y++) {
            figure_add(figure, dot);
        }
    }
}

chart_type dots_chart(const bars_type *bars) {
    static const chart_drawer_type drawer = {.marks = dots_marks};
    return (chart_type){.drawer = &drawer, .data = bars};
}
