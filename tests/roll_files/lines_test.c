/* --lines, --means, and columns that are believed because they are named. */
#include "boxcars/roll_files/reading/cells/line_ranges.h"
#include "testing.h"

#include <stdlib.h>

#define TWO_TABLES "Monday\nFace,Count\n1,4\n2,7\n\nTuesday\nToss,Result\n1,2\n2,2\n3,1\n"

static const char *const READINGS[][3] = {
    {"--dice d6 --lines 2-3,5", "1\n2\n3\n4\n5\n6\n", "2:1 3:1 5:1"},
    {"--dice d6 --lines '5 - , 1'", "1\n2\n3\n4\n5\n6\n", "1:1 5:1 6:1"},
    {"--dice d6 --lines 1-2", "1\n2\nan \"open quote, and 99\n", "1:1 2:1"},
    {"--dice d2 --lines 3-4", TWO_TABLES, "1:4 2:7"},
    {"--dice d2 --lines 1-5", TWO_TABLES, "1:4 2:7"},
    {"--dice d2 --lines 9- --column Result", TWO_TABLES, "1:1 2:1"},
    {"--dice d3 --lines 3", "After,1,2,3\n30,9,11,10\n60,22,18,20\n", "1:22 2:18 3:20"},
    {"--dice d3 --layout wide", "After,1,2,3\n30,9,11,10\n60,22,18,20\n", "1:31 2:29 3:30"},
    {"--dice d3 --lines 2-", "Name,1,2,3\nA,9,11,10\nB,12,8,10\nTotal,21,19,20\n",
     "1:21 2:19 3:20"},
    {"--dice d3 --lines 2,4-",
     "Name,1,2,3\nA,9,11,10\nB,12,8,10\nTotal,21,19,20\nExpected,20,20,20\n", "1:9 2:11 3:10"},
    {"--dice d3 --lines 4", "Name,1,2,3\nA,9,11,10\nB,12,8,10\nTotal,21,19,20\n", "1:21 2:19 3:20"},
    {"--dice d3 --lines 2-", "Name,1,2,3\nA,9,11,10\nAverage Joes,12,8,10\n", "1:21 2:19 3:20"},
    {"--dice coin --means 1=heads --means 0=T", "1\n0\n0.0\n", "1:1 2:2"},
    {"--dice coin --means T=heads --means C=tails", "Lancio\nT\nc\nC\n", "1:1 2:2"},
    {"--dice coin --means 1=heads --means 0=tails", "Side,Count\n1,30\n0,1\n", "1:30 2:1"},
    {"--dice coin --means Caras=heads --means Cruces=tails", "Grupo,Cruces,Caras\nA,8,12\n",
     "1:12 2:8"},
    {"--dice d10 --means 0=10", "3\n0\n", "3:1 10:1"},
    {"--dice coin --column 'Final Tails' --column 'Final Heads'",
     "Final Heads,Final Tails\n27,23\n22,28\n", "1:49 2:51"},
    {"--dice coin --column Caras --column Cruces", "Cruces,Caras\n27,23\n22,29\n", "1:52 2:49"},
    {"--dice d6 --column Group", "Group,Roll\n1,6\n1,5\n2,4\n", "1:2 2:1"},
    {"--dice d6 --column 1", "1,6\n2,5\n3,4\n4,4\n5,1\n", "1:1 2:1 3:1 4:1 5:1"},
    {"--layout wide", "Group,Up,Down\nA,12,8\nB,9,14\n", "1:21 2:22"},
    {"--dice coin --layout part", "Tosses,Tails\n20,12\n30,11\n", "1:27 2:23"},
    {"--dice 2d6 --layout digits", "3416\n66\n", "7:2 12:1"},
};

TEST_EACH(options_settle_what_they_name, LENGTH_OF(READINGS)) {
    testing_write("file", READINGS[_i][1]);
    json_t *report = testing_json("check file %s", READINGS[_i][0]);
    ck_assert_str_eq(testing_counts(report), READINGS[_i][2]);
    /* The command that repeats it must have those options too. */
    ck_assert_str_eq(
        testing_counts(testing_json("%s", STRING_AT(report, "command") + sizeof "boxcars")),
        READINGS[_i][2]);
}

TEST(lines_far_down_a_file_keep_their_header_and_are_accounted_for) {
    testing_shell("{ echo Age,Roll; for i in {1..3000}; do echo 3,$((i %% 2 + 1)); done; } >file");
    json_t *report = testing_json("check file --dice d6 --lines 1500-2699,2990");
    ck_assert_str_eq(testing_counts(report), "1:600 2:601");
    ck_assert_str_eq(STRING_AT(report, "files.0.left_out.0.reason"), "unchosen");
    ck_assert_int_eq(INTEGER_AT(report, "files.0.left_out.0.count"), 1799);
}

static const char *const REFUSALS[][2] = {
    {"--lines 0-3", "\"0-3\" is not a list of lines"},
    {"--lines 5-2", "the lower first"},
    {"--lines two", "\"two\" is not"},
    {"--lines ''", "is not a list"},
    {"--lines 1,,2", "is not a list"},
    {"--lines 50-60", "no rolls on --lines 50-60. It has 2 lines."},
    {"--lines $(seq -s, 1 2 999)", "The most is 200"},
    {"--means 1", "has no = sign"},
    {"--means x=7", "\"7\" cannot come up with d6"},
    {"--layout part", "no columns that suit"},
};

TEST_EACH(a_bad_option_is_named_with_what_is_allowed, LENGTH_OF(REFUSALS)) {
    testing_write("file", "3\n4\n");
    outcome_type outcome = testing_shell("boxcars check file --dice d6 %s", REFUSALS[_i][0]);
    ck_assert_int_eq(outcome.status, 2);
    ASSERT_HAS(outcome.err, REFUSALS[_i][1]);
}

TEST_EACH(ranges_hold_the_same_lines_as_a_plain_list, 20) {
    enum { LINES = 60 };
    bool is_in[LINES + 1] = {false};
    line_ranges_type ranges = {0};
    line_ranges_type again;
    problem_type problem;
    testing_seed(_i);
    for (int step = 0; step <= 40; step++) {
        int first = testing_random(LINES - 8) + 1;
        int last = first + testing_random(8);
        if (step % 2 == 0) {
            line_ranges_add(&ranges, (uint64_t)first, (uint64_t)last);
        } else {
            line_ranges_remove(&ranges, (uint64_t)first, (uint64_t)last);
        }
        for (int line = first; line <= last; line++) {
            is_in[line] = step % 2 == 0;
        }
    }
    ck_assert(line_ranges_parse(testing_keep(line_ranges_text(&ranges)), &again, &problem));
    for (int line = 1; line <= LINES; line++) {
        ck_assert(line_ranges_include(&again, (uint64_t)line) == is_in[line]);
    }
}

TEST(skipped_values_are_reported_beside_csv) {
    testing_shell("{ seq 6; echo 9; } >file");
    outcome_type outcome = testing_shell("boxcars check file --dice d6 --skip-bad --format csv");
    ck_assert_str_eq(outcome.err, "boxcars: Skipped 1 bad value in file: line 7 (\"9\").\n");
    ASSERT_LACKS(outcome.out, "Skipped");
    ck_assert_str_eq(testing_shell("boxcars check file --dice d9 --skip-bad --format csv").err, "");
}
