/* The average view of Compare: each set's average so far, in a lane of its own. */
#include "boxcars/experiments/compare/compare.h"
#include "boxcars/views/average_view.h"
#include "boxcars/views/totals_views.h"

/* More lanes than this need the room that the table would have. */
enum { MOST_LANES_BESIDE_TABLE = 2 };

_Static_assert(COMPARE_MOST_TOTALS_IN_HISTORY == 5000, "the reason names the limit");

static const char *lack_of_averages(const run_type *run) {
    const compare_type *compare = run->state;
    if (run->trials.goal == 0) {
        return "some rolls";
    }
    if (!compare_can_keep_history(compare)) {
        return "dice with up to 5,000 totals";
    }
    return totals_views_lack_of_order(&compare_labelled_set(compare)->distribution.labels);
}

static rows_type averages_rows(const run_type *run, const viewing_type *viewing) {
    (void)viewing;
    const compare_type *compare = run->state;
    return average_view_rows(&compare->sets[0]);
}

static void averages_report(const run_type *run, report_type *report) {
    const compare_type *compare = run->state;
    average_view_report(report, compare->sets, compare->count,
                        compare_name_sets(compare, &report->viewing, &report->memory));
    if (compare->count > MOST_LANES_BESIDE_TABLE) {
        report_arrange(report, ARRANGEMENT_CHART_ALONE);
    }
}

static void averages_json(const run_type *run, document_type *document) {
    const compare_type *compare = run->state;
    json_t *entries = json_object_get(document->root, "entries");
    for (size_t i = 0; i < compare->count; i++) {
        average_view_json(json_array_get(entries, i), &compare->sets[i]);
    }
}

const view_type view_compare_average = {
    .name = "average",
    .title = "Average so far",
    .purpose = "It shows how each average changes as the run goes on.",
    .arrangement = ARRANGEMENT_COLUMN,
    .report = averages_report,
    .rows = averages_rows,
    .rows_name = "stages",
    .json = averages_json,
    .lack = lack_of_averages,
    .needs_history = true,
};
