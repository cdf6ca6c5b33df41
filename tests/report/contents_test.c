/* One report serves the screen and print, and building it changes nothing. */
#include "boxcars/engine/result.h"
#include "testing.h"

#include <string.h>

static const char *sentences_in(const contents_type *contents) {
    text_type text = {0};
    for (size_t i = 0; i < contents->sentences.count; i++) {
        text_add(&text, "%s\n", contents->sentences.items[i]);
    }
    return testing_keep(text_take(&text));
}

static const char *headings_in(const table_type *table, medium_kind medium) {
    text_type text = {0};
    for (size_t column = 0; column < table->column_count; column++) {
        const char *heading = table_heading(table, column, medium);
        text_add(&text, "%s%s", heading != NULL ? heading : "", heading != NULL ? "|" : "");
    }
    return testing_keep(text_take(&text));
}

static run_type *report_on(const char *name, const char *settings, const char *view,
                           report_type *report) {
    run_type *run = testing_start(name, settings, 1);
    run_advance(run, UINT64_MAX);
    problem_type problem;
    viewing_type viewing = testing_viewing(run);
    viewing.view = experiment_view(run->experiment, view, &problem);
    result_report(run, viewing, report);
    return run;
}

TEST(the_selection_is_for_the_screen_and_the_details_for_print) {
    report_type report;
    run_type *run = report_on("odds", "seed=1", NULL, &report);
    ASSERT_HAS(sentences_in(&report.screen), "7 comes up in 6 of 36 ways");
    ASSERT_LACKS(sentences_in(&report.screen), "Chi-square");
    ASSERT_HAS(sentences_in(&report.print), "Chi-square");
    ASSERT_LACKS(sentences_in(&report.print), "7 comes up");
    report_free(&report);
    run_free(run);
}

static const char *const HEADINGS[][5] = {
    {"match", "seed=1", "repeats", "Repeat|Total|Roll|Order|",
     "Repeat|Same total|Same roll|Same order|"},
    {"mystery", "seed=1", NULL, "Face|If fair|Actual|True|", "Face|Count|If fair|Actual|True|"},
    {"compare", "dice C=d4", "exactly", "Total|A odds|B odds|C odds|",
     "Total|A odds|A actual|B odds|B actual|C odds|C actual|"},
    {"compare", "rolls=0", "exactly", "Total|A odds|B odds|", "Total|A odds|B odds|"},
};

TEST_EACH(each_medium_takes_its_columns_from_the_one_table, LENGTH_OF(HEADINGS)) {
    report_type report;
    run_type *run = report_on(HEADINGS[_i][0], HEADINGS[_i][1], HEADINGS[_i][2], &report);
    ck_assert_str_eq(headings_in(&report.tables[0], MEDIUM_SCREEN), HEADINGS[_i][3]);
    ck_assert_str_eq(headings_in(&report.tables[0], MEDIUM_PRINT), HEADINGS[_i][4]);
    report_free(&report);
    run_free(run);
}

TEST(building_a_report_leaves_the_run_as_it_was) {
    for (const experiment_type *const *each = experiments; *each != NULL; each++) {
        for (const view_type *const *view = (*each)->views; (*each)->roll && *view; view++) {
            run_type *run = testing_start((*each)->name, "seed=2", 1);
            run_advance(run, 300);
            size_t size = (*each)->state_size;
            void *state = memcpy(testing_keep(memory_allocate(1, size)), run->state, size);
            const char *json = testing_report(run);
            report_type report;
            result_report(run, (viewing_type){.view = *view, .selected = 1}, &report);
            report_free(&report);
            ck_assert(memcmp(state, run->state, size) == 0 &&
                      strcmp(json, testing_report(run)) == 0);
            run_free(run);
        }
    }
}
