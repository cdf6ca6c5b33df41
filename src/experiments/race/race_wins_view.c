/* The wins view: the first race, and after it how often each horse has won. */
#include "boxcars/experiments/race/race.h"
#include "boxcars/views/totals_chart.h"

static chart_type wins_chart(const run_type *run, report_type *report) {
    const race_type *race = run->state;
    histogram_type *histogram = totals_chart_histogram(report, &race->wins, "horse");
    histogram->bars.rows_are = ROWS_OF_FACES;
    histogram->bars.prop = counted_rolls_prop(&run->counted);
    chart_type chart = totals_chart_with_selection(report, histogram);
    chart.has_selection = race_marks_horse(report);
    chart.title = "How often each horse won";
    chart.brief_title = "Wins";
    return chart;
}

static void wins_report(const run_type *run, report_type *report) {
    const race_type *race = run->state;
    race_add_table(run, report);
    if (race_latest_number(run) == 1) {
        /* The first race has the screen to itself. */
        report_chart(report, ITEM_MAIN, race_track_chart(run, report, &race->latest, 1));
        race_track_make_room(race, report);
    } else {
        /* A page has room for the finish of the first race, above the wins. */
        report_chart(report, ITEM_DETAIL, race_track_chart(run, report, &race->first, 1));
        report_chart(report, ITEM_MAIN, wins_chart(run, report));
    }
    race_say_selection(run, report);
    if (run->trials.done > 0) {
        race_say_first_winner(run, report);
    }
}

const view_type view_race_wins = {
    .name = "wins",
    .title = "Wins so far",
    .purpose = "It shows how often each horse has won.",
    .arrangement = ARRANGEMENT_COLUMN,
    .report = wins_report,
    .rows = race_rows,
};
