/* Each face of the mystery die: beside the odds of a fair die, and after the vote its true odds. */
#include "boxcars/experiments/mystery/mystery.h"
#include "boxcars/views/totals_chart.h"
#include "boxcars/views/totals_table.h"
#include "boxcars/views/totals_views.h"

/* Once a loaded die is known for what it is, the view turns to its favoured face. */
static bool shows_favoured_face(const run_type *run, const viewing_type *viewing) {
    const mystery_type *mystery = run->state;
    return !run->asking.is_open && mystery->is_loaded && !viewing->hides_odds;
}

static rows_type faces_rows(const run_type *run, const viewing_type *viewing) {
    const mystery_type *mystery = run->state;
    rows_type rows = totals_views_rows(run, viewing);
    if (shows_favoured_face(run, viewing)) {
        rows.opening = (size_t)mystery->favoured_face - 1;
    }
    return rows;
}

/* A loaded die has weights, and not equally likely ways to count. */
static value_type true_odds_cell(void *source, size_t row) {
    const totals_type *totals = source;
    return value_odds(totals_table_ways(totals, row), totals->counted->distribution.all, 0);
}

static void faces_report(const run_type *run, report_type *report) {
    const mystery_type *mystery = run->state;
    bool is_revealed = !run->asking.is_open;
    table_type *table = totals_table_add(
        report, &run->counted,
        (totals_headings_type){"Face", "Count", "If fair", "Actual",
                               .count_flags = is_revealed ? ITEM_DETAIL : ITEM_MAIN});
    histogram_type *histogram = totals_chart_histogram(report, &run->counted, "face");
    histogram->odds_name = "if fair";
    if (is_revealed) {
        table_add(
            table, "True", "true_odds", ITEM_ODDS, true_odds_cell,
            totals_table_source(&report->memory, report->viewing.view, &mystery->secret, NULL));
        histogram->odds_name = "true odds";
        histogram->bars.series[0].chances = mystery->secret.distribution.chances;
    }
    chart_type chart = totals_chart_with_selection(report, histogram);
    /* A bar that was marked before the reader chose it would look like a hint. */
    chart.has_selection =
        report->viewing.selected != NO_ROW || shows_favoured_face(run, &report->viewing);
    report_chart(report, ITEM_MAIN, chart);
}

const view_type view_mystery = {
    .name = "exactly",
    .title = "Each face",
    .purpose = "It shows how often each face came up, beside what a fair die expects.",
    .arrangement = ARRANGEMENT_COLUMN,
    .report = faces_report,
    .rows = faces_rows,
};
