/* A table of the counts so far is not added up, and separate rows that happen to grow are. */
#include "testing.h"

enum { SIDES = 6, TABLES = 12 };

/* Writes a row of a d6's counts for each size, up to a 0. A loaded die shows 6 half of the time. */
static void write_table(const int *sizes, bool is_running, bool is_loaded, const char *label) {
    text_type file = {0};
    text_add(&file, "After,1,2,3,4,5,6\n");
    int counts[SIDES] = {0};
    int rolled = 0;
    for (const int *size = sizes; *size > 0; size++) {
        for (int face = 0; face < SIDES && !is_running; face++) {
            rolled = counts[face] = 0;
        }
        for (; rolled < *size; rolled++) {
            int face = testing_random(is_loaded ? 10 : SIDES);
            counts[SMALLER(face, SIDES - 1)]++;
        }
        text_add(&file, "%s", label != NULL ? label : testing_text("%d rolls", *size));
        for (int face = 0; face < SIDES; face++) {
            text_add(&file, ",%d", counts[face]);
        }
        text_add(&file, "\n");
    }
    testing_write("file", testing_keep(file.bytes));
}

static const int STEPS[] = {30, 60, 90, 120, 150, 180, 210, 240, 0};

TEST_EACH(the_counts_so_far_are_refused_and_both_offers_work, TABLES) {
    testing_seed(_i);
    write_table(STEPS, true, _i % 2 == 1, NULL);
    outcome_type outcome = testing_shell("boxcars check file --dice d6");
    ck_assert_int_eq(outcome.status, 2);
    ASSERT_HAS(outcome.err, "the counts only ever grow, down to line 9");
    ASSERT_HAS(outcome.err, "add --where 'After=240 rolls'.");
    ASSERT_HAS(outcome.err, "add --layout wide.");
    json_t *last = testing_json("check file --dice d6 --where 'After=240 rolls'");
    ck_assert_int_eq(INTEGER_AT(last, "rolls"), 240);
    json_t *all = testing_json("check file --dice d6 --layout wide");
    ck_assert_int_eq(INTEGER_AT(all, "rolls"), 1080);
    ck_assert_str_eq(STRING_AT(all, "files.0.doubts.0.reason"), "running");
}

TEST_EACH(a_last_row_with_no_label_of_its_own_gets_no_offer_of_where, 2) {
    write_table(STEPS, true, false, _i == 0 ? "so far" : "");
    const char *error = testing_shell("boxcars check file --dice d6").err;
    ASSERT_HAS(error, "Keep only the header and the last row.");
    ASSERT_LACKS(error, "--where");
}

TEST_EACH(separate_experiments_of_growing_size_are_added_up, TABLES) {
    testing_seed(_i);
    write_table((const int[]){60, 600, 6000, 0}, false, _i % 2 == 1, NULL);
    ck_assert_int_eq(INTEGER_AT(testing_json("check file --dice d6"), "rolls"), 6660);
}

TEST(a_row_of_totals_with_no_label_is_no_step_in_running_counts) {
    testing_write("file", "1,2,3\n10,20,30\n11,21,31\n21,41,61\n");
    json_t *report = testing_json("check file --dice d3");
    ck_assert_int_eq(INTEGER_AT(report, "rolls"), 123);
    ck_assert_uint_eq(json_array_size(testing_at(report, "files.0.doubts")), 0);
}

TEST(a_note_under_the_counts_so_far_does_not_hide_them) {
    write_table(STEPS, true, false, NULL);
    ASSERT_HAS(testing_shell("echo 'the red die,,,,,,' >>file; boxcars check file --dice d6").err,
               "add --where 'After=240 rolls'.");
}
