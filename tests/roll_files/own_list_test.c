/* Check reads the CSV of a list of rolls back to the same counts, and reads decimals in any file.
 */
#include "testing.h"

static const char *const DICE[] = {
    "2d6",
    "d6",
    "d20",
    "4d6kh3",
    "dF",
    "d6-d6",
    "d1",
    "coin",
    "3 coins",
    "d{A, a}",
    "2 from bag{\"light blue\":3, red:2}",
    "d6 > 2",
    "let a = 2d6; given a > 4; a",
    "craps",
    "d6, d6",
    "coin, coin",
    "d4, d6 > 2",
    "suit(2 from cards)",
    "1 from cards",
    "d{0.5, 1.125, 2} - 1",
    "average(3d6)",
    "count(2d{0.5, 1}, 1)",
    "d{\"007\", \"1-2\", \"-x\", \"TRUE\", \"total\", \"d8\", \"a,b\"}",
};

static const int ROLLS[] = {1, 3, 700};

/* The counts of the results that came up, in order or else from the least. */
static const char *counts_of(const char *command, bool are_sorted) {
    outcome_type outcome = testing_shell(
        "set -o pipefail; boxcars %s --format json | sed -nE 's/.*\"total\".*\"count\": "
        "([0-9]+).*/\\1/p' %s",
        command, are_sorted ? "| grep -v '^0' | sort -n" : "");
    ck_assert_msg(outcome.status == 0 && outcome.out[0] != '\0', "%s: %s", command, outcome.err);
    return outcome.out;
}

TEST_EACH(a_list_is_read_back_to_the_same_counts, LENGTH_OF(DICE)) {
    for (size_t i = 0; i < LENGTH_OF(ROLLS); i++) {
        const char *odds = testing_text("odds '%s' --seed 1 --rolls %d", DICE[_i], ROLLS[i]);
        testing_shell("boxcars %s --view list --output list.csv", odds);
        ck_assert_str_eq(counts_of(testing_text("check list.csv --dice '%s'", DICE[_i]), false),
                         counts_of(odds, false));
        ck_assert_str_eq(counts_of("check list.csv", true), counts_of(odds, true));
    }
}

TEST(a_million_rolls_are_read_back) {
    const char *odds = "odds 2d6 --seed 8 --rolls 1000000";
    testing_shell("boxcars %s --view list --output list.csv", odds);
    ck_assert_str_eq(counts_of("check list.csv --dice 2d6", false), counts_of(odds, false));
}

/* The dice, a file, and the count of each of their results. */
static const char *const READ[][3] = {
    {"d3", "\xEF\xBB\xBF\"roll\";\"faces\";\"total\"\r\n1;3;3\r\n2;1;1\r\n", "1\n0\n1\n"},
    {"d3", "Our rolls\n\nTotal\tWho\tRoll\tFaces\n2\tAnn\t1\t2\n2\tBo\t2\t2\n", "0\n2\n0\n"},
    {"d{0.5, 1.125}", "roll;faces;total\n1;1,125;1,125\n2;0,5;0,5\n3;0,5;0,50\n", "2\n1\n"},
    {"average(3d2)", "roll,faces,total\n1,1 1 2,1.333333333\n2,2 2 2,2\n", "0\n1\n0\n1\n"},
    {"average(3d2)", "1.67\n1.33\n1\n1.667\n", "1\n1\n2\n0\n"},
    {"average(2d2)", "Name,Result\nAnn,1.5\nBo,1.5\nCy,2\n", "0\n2\n1\n"},
    {"average(2d2)", "Average,Count\n1,10\n1.5,22\n2,9\n", "10\n22\n9\n"},
    {"average(2d2)", "Die 1,Die 2\n1,2\n2,2\n2,1\n", "0\n2\n1\n"},
    {"count(2d{0.5, 1, 2}, 1)", "Die 1,Die 2\n1,2\n2,2\n1,1\n1,1\n", "1\n1\n2\n"},
};

TEST_EACH(lists_and_decimals_are_read_as_people_save_them, LENGTH_OF(READ)) {
    testing_write("file.csv", READ[_i][1]);
    ck_assert_str_eq(counts_of(testing_text("check file.csv --dice '%s'", READ[_i][0]), false),
                     READ[_i][2]);
}

/* The dice, and a value that might be any of their results or none. */
static const char *const REFUSED[][2] = {
    {"average(3d6)", "3.3"}, {"average(3d6)", "3.34"},     {"average(3d6)", "3.5"},
    {"d{0.125, 1}", "0.13"}, {"d1000 out of 999", "0.50"}, {"d{1.125, 1125}", "\"1,125\""},
};

TEST_EACH(a_decimal_that_is_not_plainly_one_result_is_refused, LENGTH_OF(REFUSED)) {
    testing_write("file.csv", testing_text("roll,faces,total\n1,1,%s\n", REFUSED[_i][1]));
    outcome_type outcome = testing_shell("boxcars check file.csv --dice '%s'", REFUSED[_i][0]);
    ck_assert_int_eq(outcome.status, 2);
    ASSERT_HAS(outcome.err, "line 2");
}

TEST(decimals_cannot_be_typed_in) {
    outcome_type outcome =
        testing_shell("echo 3.5 | boxcars check new.txt --dice 'average(2d6)' --plain");
    ck_assert_int_ne(outcome.status, 0);
    ASSERT_HAS(outcome.err, "not typed in");
    ck_assert_int_ne(testing_shell("test -e new.txt").status, 0);
}

TEST(two_results_are_typed_in_and_read_in_their_order) {
    testing_shell("printf 'tails, heads\\nT H\\nHeads, Tails\\ndone\\n' | "
                  "boxcars check coins.txt --dice 'coin, coin' --plain");
    ck_assert_str_eq(counts_of("check coins.txt", false), "0\n1\n2\n0\n");
    testing_shell("printf '2, 1\\n2 1\\n1, 1\\ndone\\n' | "
                  "boxcars check dice.txt --dice 'd2, d2' --plain");
    ck_assert_str_eq(counts_of("check dice.txt", false), "1\n0\n2\n0\n");
}
