#include "boxcars/views/totals_chart.h"

#include "boxcars/charts/ranges.h"
#include "boxcars/support/number.h"
#include "boxcars/views/totals_table.h"

series_type totals_chart_series(const report_type *report, const counted_rolls_type *counted) {
    return (series_type){.name = "actual",
                         .length = counted->distribution.length,
                         .positions = counted->distribution.totals,
                         .chances = counted->distribution.chances,
                         .counters = counted->tally.counters,
                         .trials = counted->tally.rolls,
                         .has_landed = totals_table_has_landed(report, counted),
                         .landed = counted->recent[0]};
}

histogram_type *totals_chart_histogram(report_type *report, const counted_rolls_type *counted,
                                       const char *noun) {
    const labels_type *labels = &counted->distribution.labels;
    histogram_type *histogram = report_allocate(report, 1, sizeof *histogram);
    histogram->bars = (bars_type){.series = {totals_chart_series(report, counted)},
                                  .series_count = 1,
                                  .across = noun != NULL ? noun : labels_noun(labels),
                                  .labels = labels,
                                  .prop = counted_rolls_prop(counted),
                                  .accumulate = report->viewing.view->accumulate,
                                  .is_pickable = true};
    if (counted_rolls_is_one_die(counted)) {
        histogram->bars.rows_are = ROWS_OF_FACES;
    }
    histogram->trials_name = report_text(report, "%s", number_plural(counted->unit).text);
    if (histogram->bars.accumulate == ACCUMULATE_NONE) {
        histogram->counts_title =
            report_text(report, "Times each %s came up", histogram->bars.across);
    }
    return histogram;
}

static const char *title_of(report_type *report, const bars_type *bars) {
    if (bars->accumulate != ACCUMULATE_NONE) {
        return report_text(report, "This %s or %s", bars->across,
                           bars->accumulate == ACCUMULATE_AT_LEAST ? "more" : "less");
    }
    if (report_is_blank(report)) {
        return "Your prediction";
    }
    if (report->stage.is_odds_only) {
        return report_text(report, "The odds of each %s", bars->across);
    }
    return report_text(report, "How often each %s came up", bars->across);
}

/* Bars that have no twins need no caption, unless they are still to be drawn. */
static const char *caption_of(report_type *report, const bars_type *bars) {
    if (report_is_blank(report)) {
        return report_text(report, "Draw a bar for each %s, as tall as you think its chance is.",
                           bars->across);
    }
    if (report->has_no_odds) {
        return "Each wide bar is a share. The narrow one beside its top is its 95% range, where "
               "the real chance is very likely to be.";
    }
    if (report->stage.is_odds_only || report->viewing.hides_odds) {
        return NULL;
    }
    return "Each wide bar is what came up, and its narrow twin is what the odds expect.";
}

chart_type totals_chart(report_type *report, const histogram_type *histogram) {
    const bars_type *bars = &histogram->bars;
    bool shows_ranges = report->has_no_odds && !report_is_blank(report);
    chart_type chart = shows_ranges ? ranges_chart(histogram) : histogram_chart(histogram);
    chart.title = title_of(report, bars);
    if (bars->accumulate == ACCUMULATE_NONE) {
        chart.brief_title = report_text(report, "Each %s", bars->across);
    }
    chart.caption = caption_of(report, bars);
    return chart;
}

chart_type totals_chart_with_selection(report_type *report, const histogram_type *histogram) {
    chart_type chart = totals_chart(report, histogram);
    chart.has_selection = true;
    chart.selection = histogram->bars.series[0].positions[report->selected];
    return chart;
}
