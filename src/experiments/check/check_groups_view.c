/* The groups view: a row for each group, and the selected group's shares above those of all. */
#include "boxcars/experiments/check/check.h"
#include "boxcars/views/totals_chart.h"

enum { NAME_WIDTH = 28 };

static const char *lack_of_groups(const run_type *run) {
    const check_type *check = run->state;
    return check->groups.count > 0 ? NULL : "--by, a class sheet, or several columns of rolls";
}

/* The view opens on the group that the reader was at on the class sheet. */
static rows_type groups_rows(const run_type *run, const viewing_type *viewing) {
    const check_type *check = run->state;
    return (rows_type){.count = check->groups.count, .opening = viewing->group};
}

static void add_chart(const run_type *run, report_type *report) {
    const check_type *check = run->state;
    const roll_group_type *group = check->groups.items[report->selected];
    series_type all = totals_chart_series(report, &run->counted);
    all.name = "All together";
    series_type own = all;
    own.name = report_text(report, "%s", text_shortened(group->name, NAME_WIDTH).text);
    own.counters = group->tally.counters;
    own.trials = group->tally.rolls;
    histogram_type *histogram = totals_chart_histogram(report, &run->counted, NULL);
    histogram->heights = HEIGHTS_SHARES;
    histogram->bars.series[0] = own;
    histogram->bars.series[1] = all;
    histogram->bars.series_count = 2;
    histogram->bars.is_pickable = false;
    chart_type chart = totals_chart(report, histogram);
    chart.title = "One group against all";
    chart.brief_title = "Against all";
    report_chart(report, ITEM_MAIN, chart);
}

static void groups_report(const run_type *run, report_type *report) {
    check_groups_table(run, report);
    add_chart(run, report);
    if (run_has_odds(run)) {
        check_groups_say_one(run, report, report->selected);
    } else {
        check_group_shares_say_one(run, report);
    }
}

const view_type view_check_groups = {
    .name = "groups",
    .title = "Each group",
    .purpose = "It sets one group's rolls beside everybody's.",
    .arrangement = ARRANGEMENT_COLUMN,
    .report = groups_report,
    .rows = groups_rows,
    .rows_name = "groups",
    .lack = lack_of_groups,
};
