/* The track view: the latest race, however many have been run. */
#include "boxcars/experiments/race/race.h"

static void track_report(const run_type *run, report_type *report) {
    const race_type *race = run->state;
    table_type *table = race_add_table(run, report);
    value_type *places =
        report_column(report, table, "Steps in the latest race", "steps", ITEM_DETAIL);
    for (size_t horse = 0; horse < table->row_count; horse++) {
        places[horse] = value_count((uint64_t)race->latest.steps[horse]);
    }
    report_chart(report, ITEM_MAIN,
                 race_track_chart(run, report, &race->latest, race_latest_number(run)));
    race_track_make_room(race, report);
    race_say_selection(run, report);
    if (run->trials.done == 1) {
        race_say_first_winner(run, report);
    }
}

const view_type view_race_track = {
    .name = "track",
    .title = "Race track",
    .purpose = "It shows how far each horse has got in one race.",
    .arrangement = ARRANGEMENT_COLUMN,
    .report = track_report,
    .rows = race_rows,
};
