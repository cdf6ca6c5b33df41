/* A screen draws whichever moments of a run it has time for, and its columns never get narrower.
 * So a column that outgrew its room at any moment would shift the screen, and by chance. */
#include "boxcars/engine/runs/result.h"
#include "boxcars/tui/widgets/table_view.h"
#include "testing.h"

static const char *const RUNS[][2] = {
    {"roll", ""},
    {"odds", ""},
    {"odds", "rolls=100"},
    {"odds", "rolls=9999"},
    {"odds", "rolls=2000000;sides=coin"},
    {"odds", "rolls=12000;sides=d6-d6"},
    {"odds", "rolls=100;sides=100000*d12"},
    {"odds", "rolls=100;sides=1000 - 1000*d12"},
    {"odds", "rolls=12000;sides=2 from bag{red:3, blue:2}"},
    {"odds", "rolls=12000;sides=(d6 > 3), even(d6)"},
    {"odds", "rolls=100;sides=let a = d6\ngiven a > 2\na"},
    {"odds", "rolls=100;sides=decay"},
    {"match", ""},
    {"wait", ""},
    {"compare", ""},
    {"mystery", ""},
    {"race", ""},
};

static const numbers_kind NUMBERS[] = {NUMBERS_PERCENT, NUMBERS_DECIMAL, NUMBERS_FRACTION};

/* Measures the table as a screen does, and writes out the widths. A column that shrinks holds text
 * of any length, so it is left out. */
static const char *widths_now(table_view_type *shown, run_type *run, viewing_type viewing) {
    while (run_work_on(run, viewing.view, 1) == VIEW_WORK_BEHIND) {
    }
    report_type report;
    result_report(run, viewing, &report);
    const table_type *table = report.tables;
    table_view_measure(shown, table, report.selected);
    text_type widths = {0};
    text_add(&widths, "%s:", viewing.view->name);
    for (size_t i = 0; i < table->column_count; i++) {
        if (!(table->columns[i].flags & ITEM_SHRINKS)) {
            text_add(&widths, " %d", shown->widths[i]);
        }
    }
    report_free(&report);
    return testing_keep(text_take(&widths));
}

static void check_to_the_end(run_type *run, viewing_type viewing) {
    table_view_type shown = {0};
    const char *first = widths_now(&shown, run, viewing);
    while (!run_is_finished(run)) {
        run_advance(run, 1 + run_rolls(run) / 3);
        ck_assert_str_eq(widths_now(&shown, run, viewing), first);
    }
}

static run_type *start(const char *const *named) {
    return testing_start(named[0], testing_text("seed=481207;%s", named[1]), 1);
}

TEST_EACH(no_column_of_any_view_outgrows_its_room, LENGTH_OF(RUNS) * LENGTH_OF(NUMBERS)) {
    const char *const *named = RUNS[(size_t)_i / LENGTH_OF(NUMBERS)];
    viewing_type viewing = testing_viewing();
    viewing.moment = MOMENT_COUNTED;
    viewing.numbers = NUMBERS[(size_t)_i % LENGTH_OF(NUMBERS)];
    run_type *unrolled = start(named);
    for (const view_type *const *view = unrolled->experiment->views; *view != NULL; view++) {
        /* A what-if is many runs, and does not grow with this one. */
        if (run_has_view(unrolled, *view) && !(*view)->varies_tries) {
            viewing.view = *view;
            run_type *run = start(named);
            check_to_the_end(run, viewing);
            run_free(run);
        }
    }
    run_free(unrolled);
}
